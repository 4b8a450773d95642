// Shipper's messages spell a command as a comment would. These give the other surfaces' spelling.

const COMMAND = /`\/shipper ([a-z-]+)((?: [^`]+)?)`/g;

/** Without an id, as when the issue could not be found, the spelling has a placeholder. */
export function forTerminal(text: string, id: number | '<issue>' = '<issue>'): string {
  return text.replace(COMMAND, (_, verb: string, rest: string) => {
    if (verb === 'help') return '`shipper --help`';
    if (verb === 'reset' && rest) return `\`shipper reset ${id} --to${rest} --yes\``;
    if (verb === 'force-stop' && rest) return `\`shipper force-stop ${id} --token${rest}\``;
    return `\`shipper ${verb} ${id}${rest}\``;
  });
}

const TOOLS: Record<string, string> = {
  status: 'shipper_get_issue',
  answer: 'dsh_answer',
  'force-stop': 'shipper_force_stop_issue',
};

export function forMcp(text: string, id: number | '<issue>' = '<issue>'): string {
  return text.replace(COMMAND, (_, verb: string, rest: string) => {
    const tool = `\`${TOOLS[verb] ?? `shipper_${verb}`}\``;
    const argument = rest.trim();

    // The reset command is given whole, so that an orchestrator can pass it on to a person.
    if (verb === 'reset' && argument) {
      return `${tool} with target "${argument}" (\`shipper reset ${id} --to ${argument} --yes\`)`;
    }
    if (verb === 'unlock' && argument) return `${tool} with abandon: true`;
    if (verb === 'force-stop' && argument) return `${tool} with confirmation_token "${argument}"`;
    return tool;
  });
}
