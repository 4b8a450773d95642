// Agents of the Agent Client Protocol report through a tool, and then say a last word.

/** Each CLI names the tool in its own way. Without it, the report is the reply's text. */
export function withReportTool(reply, toolNames) {
  if (!reply.report) return reply;

  const tool = reportToolIn(toolNames);
  return tool ? { tool, input: reply.report } : { text: JSON.stringify(reply.report) };
}

export function reportToolIn(toolNames) {
  return toolNames.find((name) => /shipper.worker.report$/.test(name));
}

export const RECEIPT = 'Shipper has your report.';
export const LAST_WORD = { text: 'I have reported.' };
