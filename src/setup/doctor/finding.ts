export interface Verdict {
  /** Only a `problem` stops Shipper. What is `unchecked` may be one, or not. */
  status: 'ok' | 'warning' | 'problem' | 'unchecked';
  message: string;
  fix?: string;
}

export interface Finding extends Verdict {
  check: string;
}

export const ok = (message: string): Verdict => ({ status: 'ok', message });

const withFix =
  (status: Verdict['status']) =>
  (message: string, fix: string): Verdict => ({ status, message, fix });

export const warning = withFix('warning');
export const problem = withFix('problem');
export const unchecked = withFix('unchecked');
