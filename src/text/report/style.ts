import { markup } from './html.js';

export const STYLE = markup`
  :root {
    color-scheme: light dark;
    --page: #f6f7f9; --card: #fff; --inset: #f3f4f7; --line: #dfe2e8;
    --ink: #171a21; --muted: #575f6e; --accent: #3b4bd8;
    --good: #11693a; --good-tint: #e0f5e8; --doubt: #7d4e00; --doubt-tint: #fdf1d3;
    --bad: #b01e2c; --bad-tint: #fde8ea; --busy-tint: #e8eafd;
    --blue: #5563e8; --teal: #14998a; --amber: #d9860b; --grey: #8b93a3; --red: #d8434f;
    --mono: ui-monospace, 'SF Mono', 'Cascadia Mono', Menlo, Consolas, 'Liberation Mono', monospace;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --page: #0e1015; --card: #171a21; --inset: #1f232c; --line: #2e333f;
      --ink: #e8eaef; --muted: #a2aab9; --accent: #a3adff;
      --good: #6fdc9c; --good-tint: #14301f; --doubt: #f2c463; --doubt-tint: #372a0e;
      --bad: #ff9aa2; --bad-tint: #3d191d; --busy-tint: #23284d;
      --blue: #7f8bff; --teal: #35c2b0; --amber: #eba93f; --grey: #6c7586; --red: #f0707a;
    }
  }

  * { box-sizing: border-box; }
  body {
    margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
    font: 0.9375rem/1.55 Inter, system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif;
  }
  h1, h2, h3, h4, p, dl, dd, ol, ul, figure, pre { margin: 0; }
  h1 { font-size: clamp(1.5rem, 4vw, 2rem); line-height: 1.2; letter-spacing: -0.02em; }
  h1 span { color: var(--muted); font-weight: 400; }
  h2 { font-size: 1.1875rem; letter-spacing: -0.01em; }
  h3, h4 { font-size: inherit; }
  a { color: var(--accent); text-underline-offset: 0.15em; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; border-radius: 4px; }
  code, pre { font: 0.8125rem/1.55 var(--mono); }
  :not(pre) > code { padding: 0.1em 0.35em; border-radius: 5px; background: var(--inset); }
  pre { padding: 0.6rem 0.75rem; border-radius: 8px; background: var(--inset); white-space: pre-wrap; tab-size: 4; }
  img { display: block; max-width: 100%; border: 1px solid var(--line); border-radius: 8px; }
  time { white-space: nowrap; }

  header, main, footer { padding-inline: max(1rem, 50% - 29rem); }
  header {
    display: flex; flex-wrap: wrap; gap: 0.25rem 2rem; justify-content: space-between; align-items: center;
    padding-block: 0.7rem; border-bottom: 1px solid var(--line); background: var(--card);
  }
  .brand b::before {
    content: ''; display: inline-block; width: 0.95em; height: 0.95em; margin: 0 0.45em -0.1em 0;
    background: var(--blue); clip-path: polygon(55% 0, 55% 68%, 8% 68%, 55% 0, 62% 18%, 92% 68%, 62% 68%, 62% 18%, 55% 0, 55% 76%, 100% 76%, 84% 100%, 16% 100%, 0 76%, 55% 76%);
  }
  .brand span { margin-left: 0.4rem; color: var(--muted); }
  nav { display: flex; flex-wrap: wrap; gap: 0 clamp(0.7rem, 2vw, 1.25rem); font-size: clamp(0.8125rem, 2vw, 0.875rem); }
  nav a { padding-block: 0.25rem; color: var(--muted); text-decoration: none; }
  nav a:hover { color: var(--ink); text-decoration: underline; }
  main { padding-top: 2rem; }
  section { padding-top: 1.5rem; }
  footer { padding-block: 2.5rem; }
  main, section, .card, .folded, .stack, .prose { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; align-content: start; }
  footer, .aside, .facts, figcaption { color: var(--muted); font-size: 0.8125rem; font-weight: 400; }

  .card, .tiles > div { padding: 1rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
  .notice { padding: 0.7rem 1rem; border-radius: 12px; background: var(--busy-tint); }
  .notice ul { padding-left: 1.2rem; }
  .row { display: flex; flex-wrap: wrap; gap: 0.15rem 0.6rem; align-items: baseline; }
  .row > .facts:last-child { margin-left: auto; }
  .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: 0.75rem; }
  .typed { white-space: pre-wrap; }
  .tiles { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0.75rem; margin-top: 0.5rem; color: var(--muted); font-size: 0.8125rem; }
  .value { color: var(--ink); font-size: 1.5rem; font-weight: 650; line-height: 1.35; letter-spacing: -0.02em; }

  .good { --tone: var(--good); --tint: var(--good-tint); --dot: var(--teal); }
  .doubt { --tone: var(--doubt); --tint: var(--doubt-tint); --dot: var(--amber); }
  .bad { --tone: var(--bad); --tint: var(--bad-tint); --dot: var(--red); }
  .busy { --tone: var(--accent); --tint: var(--busy-tint); --dot: var(--blue); }
  .neutral { --tone: var(--muted); --tint: var(--inset); --dot: var(--grey); }
  .badge { padding: 0.1rem 0.55rem; border-radius: 1rem; background: var(--tint); color: var(--tone); font-size: 0.75rem; font-weight: 600; line-height: 1.35; }

  summary { display: flex; gap: 0.65rem; align-items: baseline; padding-block: 0.2rem; cursor: pointer; list-style: none; }
  summary::-webkit-details-marker { display: none; }
  summary::before {
    content: ''; flex: none; width: 0.4em; height: 0.4em; margin-left: 0.1em; translate: 0 -0.1em;
    border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
  }
  [open] > summary::before { rotate: 45deg; }
  summary:hover { color: var(--accent); }
  summary > .row { flex: 1; min-width: 0; }
  summary code:not(pre *) { padding: 0; background: none; }
  .folded { padding-top: 0.5rem; }

  .timeline, .legend, .options { padding: 0; list-style: none; }
  .list { gap: 0; list-style: none; }
  .list b a { color: inherit; text-decoration-color: var(--grey); }
  .list > li + li { margin-top: 0.65rem; padding-top: 0.65rem; border-top: 1px solid var(--line); }
  .measured { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.5rem 0.75rem; }

  .timeline > li { position: relative; padding: 0 0 0.75rem 1.6rem; }
  .timeline > li::before { content: ''; position: absolute; left: 5px; top: 1.5rem; bottom: -1.5rem; border-left: 2px solid var(--line); }
  .timeline > li:last-child::before { display: none; }
  .timeline > li::after {
    content: ''; position: absolute; left: 0; top: 1.15rem; z-index: 1; width: 12px; height: 12px;
    border-radius: 50%; background: var(--dot); box-shadow: 0 0 0 3px var(--page);
  }
  .timeline .card { gap: 0.4rem; padding-block: 0.75rem; }
  .event { padding: calc(0.75rem + 1px) calc(1rem + 1px) 0.25rem; }
  .question { display: grid; gap: 0.3rem; margin-top: 0.3rem; }
  .answer { padding: 0.45rem 0.75rem; border-left: 3px solid var(--amber); border-radius: 0 8px 8px 0; background: var(--inset); }
  .answer.reply { border-color: var(--blue); }
  .options > li + li { margin-top: 0.25rem; }

  .conversation { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.35rem; }
  .conversation h4 { margin-top: 0.5rem; padding-top: 0.6rem; border-top: 1px solid var(--line); }
  .conversation > details { padding: 0.15rem 0.65rem; border: 1px solid var(--line); border-radius: 8px; font-size: 0.875rem; }
  .conversation > details > .folded { gap: 0.4rem; padding-block: 0.25rem 0.5rem; }
  .conversation > .prose { margin-block: 0.25rem; padding-left: 0.75rem; border-left: 3px solid var(--blue); }
  del, ins { display: block; text-decoration: none; }
  del { background: var(--bad-tint); }
  ins { background: var(--good-tint); }

  .prose { gap: 0.5rem; }
  .prose ul, .prose ol, .plain { padding-left: 1.4rem; }
  .prose blockquote { margin: 0; padding-left: 0.75rem; border-left: 3px solid var(--line); color: var(--muted); }
  .prose hr { width: 100%; border: 0; border-top: 1px solid var(--line); }
  .heading { margin-top: 0.35rem; font-weight: 650; }

  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.45rem 0.75rem 0.45rem 0; text-align: left; vertical-align: top; }
  th { font-weight: 600; }
  thead th { color: var(--muted); font-size: 0.8125rem; font-weight: 500; }
  tbody tr { border-top: 1px solid var(--line); }
  .figures { table-layout: fixed; }
  .figures .facts { display: block; }
  .figures svg { margin-top: 0.3rem; }
  .figures :is(th, td):last-child { padding-right: 0; }

  svg { display: block; width: 100%; }
  .blue { --fill: var(--blue); } .teal { --fill: var(--teal); } .amber { --fill: var(--amber); }
  .grey { --fill: var(--grey); } .red { --fill: var(--red); }
  rect { fill: var(--fill); }
  line { stroke: var(--line); }
  text { fill: var(--muted); font-size: 0.75rem; }
  .split { border-radius: 6px; }
  .legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.25rem; font-size: 0.875rem; }
  .legend li::before { content: ''; display: inline-block; width: 0.65em; height: 0.65em; margin-right: 0.45em; border-radius: 3px; background: var(--fill); }

  @media (max-width: 40rem) {
    main { padding-top: 1.25rem; }
    .tiles { grid-template-columns: repeat(2, 1fr); gap: 0.5rem; }
    .card, .tiles > div { padding: 0.75rem; }
    .event { padding-inline: calc(0.75rem + 1px); }
    .timeline > li { padding-left: 1.25rem; }
    .row > .facts:last-child { margin-left: 0; }
    .timeline > li > * > .row > .facts:last-child { flex-basis: 100%; }
    .measured { grid-template-columns: minmax(0, 1fr); gap: 0.15rem; }
    .measured dd + dt { margin-top: 0.5rem; }
    table { font-size: 0.8125rem; }
  }
`;
