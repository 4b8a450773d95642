/** What came of one event. */
export interface Handled {
  /** The issues that were woken or changed. */
  issues: number[];
  /** The answer to a dispatched command. */
  response?: string;
}
