/** The end of a verb's `--help`. */
export function examples(...uses: string[]): string {
  return ['\nExamples:', ...uses.map((use) => `  shipper ${use}`)].join('\n');
}
