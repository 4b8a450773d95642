// Puts a person's file names into commands, where they must stay text.

export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function inFolder(path: string, command: string): string {
  if (path === '.') return command;

  return `cd ${shellWord(path.startsWith('-') ? `./${path}` : path)} && ${command}`;
}
