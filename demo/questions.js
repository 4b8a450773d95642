export const FORMAT = {
  header: 'Format',
  question: 'Which format should the export use?',
  analysis: 'A task has only a title and a done flag, so either format holds all of it.',
  recommendation: 'CSV, because the issue is about moving to another program.',
  multiSelect: false,
  options: [
    { label: 'CSV', description: 'Opens in a spreadsheet.', recommended: true },
    { label: 'JSON', description: 'Easier for scripts to read.' },
  ],
};

export const FINISHED = {
  header: 'Finished tasks',
  question: 'Should finished tasks be exported too?',
  analysis: '`finishTask` keeps them in the list, and nothing ever removes them.',
  recommendation: 'Include them, so that an export is a whole backup.',
  multiSelect: false,
  options: [
    { label: 'Include', description: 'Nothing is lost.', recommended: true },
    { label: 'Leave out', description: 'Only what is still to do.' },
  ],
};

export const ORDER = {
  header: 'Order',
  question: 'In which order should tasks be exported?',
  analysis: 'The specification does not say, and tasks carry no date.',
  multiSelect: false,
  options: [
    { label: 'By title', description: 'Two exports are easy to compare.', recommended: true },
    { label: 'Newest first', description: 'Recent work is at the top.' },
  ],
};
