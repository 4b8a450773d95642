export const id=579,ids=[579],modules={55579:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{t:()=>reportOnBacklog,d:()=>reportOnIssue});var promises_=__webpack_require__(51455),external_node_util_=__webpack_require__(57975),issues_overview=__webpack_require__(89873),facts=__webpack_require__(1415),refusal=__webpack_require__(3299),pictures=__webpack_require__(2470),invisible=__webpack_require__(35872),transition=__webpack_require__(
51038),text_figures=__webpack_require__(28990),text_overview=__webpack_require__(98328),markdown_it=__webpack_require__(65251),limits=__webpack_require__(36419);class Html{source;constructor(source){this.source=source}}const WEB_ADDRESS=/^https?:\/\//i,parser=new markdown_it.A({linkify:!0,maxNesting:limits.b.markdownDepth});parser.disable(["image","reference"]),parser.linkify.set({fuzzyLink:!1,fuzzyEmail:!1}),parser.validateLink=address=>WEB_ADDRESS.test(address),Object.assign(parser.renderer.rules,
{heading_open:()=>'<p class="heading">',heading_close:()=>"</p>",th_open:()=>"<th>",td_open:()=>"<td>"});function markup(parts,...values){const pieces=parts.map((part,index)=>part.replace(/\n +/g,`
`)+sourceOf(values[index]));return new Html(pieces.join(""))}function sourceOf(content){return content instanceof Html?content.source:Array.isArray(content)?content.map(sourceOf).join(""):content===!1||content===void 0?"":parser.utils.escapeHtml(String(content))}function prose(markdown2){return new Html(`<div class="prose">${parser.render(markdown2)}</div>`)}function inline(markdown2){return new Html(parser.renderInline(markdown2))}function html_link(address,label){return address&&WEB_ADDRESS.test(
address)?markup`<a href="${address}">${label}</a>`:markup`${label}`}function bytesOf({source}){return Buffer.byteLength(source)}var external_node_crypto_=__webpack_require__(77598);const STYLE=markup`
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
`;function page({title,origin,lead,sections:given}){const sections=given.filter(section=>!!section),idOf=section=>section.title.toLowerCase().replace(/\W+/g,"-"),policy=`default-src 'none'; img-src data:; style-src 'sha256-${(0,external_node_crypto_.createHash)("sha256").update(STYLE.source).digest("base64")}'; base-uri 'none'; form-action 'none'`,links=sections.map(each=>markup`<a href="#${idOf(each)}">${each.title}</a>`),parts=sections.map(each=>markup`<section id="${idOf(each)}"><h2>${each.title}</h2>${each.
content}</section>`);return markup`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta http-equiv="x-dns-prefetch-control" content="off">
      <meta name="referrer" content="no-referrer">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title} · Shipper</title>
      <link rel="icon" href="data:,">
      <style>${STYLE}</style>
    </head>
    <body>
      <header>
        <p class="brand"><b>Shipper</b> <span>${origin.name}</span></p>
        <nav aria-label="Sections">${links}</nav>
      </header>
      <main>${lead}${parts}</main>
      <footer>Written at ${(0,text_figures.qo)(origin.now)}. All times are UTC.</footer>
    </body>
    </html>
  `.source}function badge(tone,text){return markup`<span class="badge ${tone}">${text}</span>`}function tiles(figures){const each=figures.map(({label,value,note})=>markup`<div><dt>${label}</dt><dd class="value">${value}</dd>${!!note&&markup`<dd>${note}</dd>`}</div>`);return markup`<dl class="tiles">${each}</dl>`}function fold(summary2,content,{open=!1}={}){return markup`<details${open&&markup` open`}><summary>${summary2}</summary><div class="folded">${content}</div></details>`}function aside(content){
return markup`<p class="aside">${content}</p>`}function time(at){return markup`<time datetime="${at}">${at.slice(0,10)} ${at.slice(11,16)}</time>`}function page_facts(...all){const present=all.filter(Boolean);return markup`<span class="facts">${present.map((fact,index)=>[index>0&&" \xB7 ",fact])}</span>`}function count(number){return String(Math.round(number)).replace(/\B(?=(\d{3})+$)/g,",")}class Room{bytes;leftOut=0;constructor(bytes){this.bytes=bytes}take(content){const size=bytesOf(content);
return size<=this.bytes?(this.bytes-=size,content):(this.leftOut+=1,aside("Left out, to keep this report small."))}}const PARTIES=[{party:"agent",name:"Agent",colour:"blue"},{party:"ci",name:"CI",colour:"teal"},{party:"people",name:"People",colour:"amber"},{party:"other",name:"Runners and other waits",colour:"grey"}],[TOP,BASE]=[20,140];function sum(numbers){return numbers.reduce((total,each)=>total+each,0)}function percent(part,whole){return`${(whole>0?100*part/whole:0).toFixed(2)}%`}function legend(items){
const each=items.map(({colour,name,figure})=>markup`<li class="${colour}">${name} <b>${figure}</b></li>`);return markup`<ul class="legend">${each}</ul>`}function timeSplit(spent){const seconds=PARTIES.map(({party})=>spent[party]),total=sum(seconds);if(total===0)return aside("There is nothing to measure yet.");const parts=PARTIES.map(({party,colour},index)=>{const x=percent(sum(seconds.slice(0,index)),total);return markup`<rect class="${colour}" x="${x}" width="${percent(spent[party],total)}" height="20"/>`}),
figures=PARTIES.map(({party,...named})=>{const share=Math.round(100*spent[party]/total);return{...named,figure:`${(0,text_figures.p0)(spent[party])} (${share}%)`}});return markup`<svg class="split" height="20" aria-hidden="true">${parts}</svg>${legend(figures)}`}function byDay(days,series,format){const totals=days.map((_,day)=>sum(series.map(({values})=>values[day]??0))),most=Math.max(...totals);if(most===0)return aside("Nothing in these days.");const columns=days.map((date,day)=>{let y=BASE;return series.
map(({name,colour,values:{[day]:value=0}})=>{const height=(BASE-TOP)*value/most,[x,width]=[percent(day+.14,days.length),percent(.72,days.length)];return y-=height,value>0&&markup`<rect class="${colour}" x="${x}" y="${y.toFixed(1)}" width="${width}" height="${height.toFixed(1)}" rx="1.5"><title>${date}: ${name} ${format(value)}</title></rect>`})}),rows=days.flatMap((date,day)=>totals[day]?[[date,...series.map(({values})=>format(values[day]??0))]]:[]);return markup`
    ${legend(series.map(each=>({...each,figure:format(sum(each.values))})))}
    <svg height="${BASE+20}" aria-hidden="true">
      <text y="${TOP-6}">${format(most)}</text>
      ${[TOP,(TOP+BASE)/2,BASE].map(y=>markup`<line x2="100%" y1="${y}" y2="${y}"/>`)}
      ${columns}
      <text y="${BASE+17}">${days[0]}</text>
      <text x="100%" y="${BASE+17}" text-anchor="end">${days.at(-1)}</text>
    </svg>
    ${fold(markup`<span class="aside">As a table</span>`,table(["Day",...series.map(({name})=>name)],rows))}`}function byStep(workers){const steps2=new Map;for(const{step,spent}of workers){if(!spent)continue;const total=steps2.get(step)??{sessions:0,seconds:0,tokens:0};total.sessions+=1,total.seconds+=spent.seconds,total.tokens+=spent.inputTokens+spent.outputTokens,spent.usd!==void 0&&(total.usd=(total.usd??0)+spent.usd),steps2.set(step,total)}if(steps2.size===0)return aside("No step has recorde\
d its time and cost.");const totals=[...steps2.values()],longest=Math.max(...totals.map(({seconds})=>seconds)),isPriced=totals.some(({usd})=>usd!==void 0),amountOf=({usd=0,tokens})=>isPriced?usd:tokens,dearest=Math.max(...totals.map(amountOf)),rows=[...steps2].map(([step,total])=>{const{sessions,seconds,tokens,usd}=total,cost=[usd!==void 0&&(0,text_figures.E9)(usd),tokens>0&&(0,text_figures.jt)(tokens)],[first="\u2013",second]=cost.filter(Boolean);return[[step,page_facts((0,text_figures.LS)(sessions,
"session"))],[(0,text_figures.p0)(seconds),bar("blue",seconds,longest)],[first,bar("teal",amountOf(total),dearest),second&&page_facts(second)]]});return table(["Step","Time","Cost"],rows)}function bar(colour,value,most){return markup`<svg height="6" aria-hidden="true"><rect class="${colour}" width="${percent(value,most)}" height="6" rx="3"/></svg>`}function table(headings,rows){const body=rows.map(([name,...cells])=>markup`<tr><th scope="row">${name}</th>${cells.map(cell=>markup`<td>${cell}</td>`)}</tr>`);
return markup`<table class="figures">
    <thead><tr>${headings.map(each=>markup`<th scope="col">${each}</th>`)}</tr></thead>
    <tbody>${body}</tbody>
  </table>`}var advice=__webpack_require__(69352),steps=__webpack_require__(40270),respell=__webpack_require__(99762),text_status=__webpack_require__(53205),stages=__webpack_require__(19875);const STATE_AFTER={claimed:"agent",accepted:"after_step",rejected:"after_step",replied:"after_step",branch_updated:"after_step",merge_authorised:"after_step",requested:"other",answered:"other",assumed:"other",overtaken:"other",parked:"other",unblocked:"other",asked:"people",failed:"people",agent_timeout:"peo\
ple",stopped:"people",ready:"people",person_needed:"people",cap_reached:"people",until_reached:"people",merged:"ended",closed:"ended"};function timeSpent(record,now){const spent={agent:0,ci:0,people:0,other:0};let state="ended",hasPull=!1,since=0;for(const entry of record.history){const at=Date.parse(entry.at);state!=="ended"&&(spent[partyBefore(entry,state,hasPull)]+=Math.max(0,at-since)/1e3),since=at,hasPull||=entry.detail===steps.jK.name||record.contribution!==void 0,state=stateAfter(entry,state)}
const overhead=Math.max(0,spent.agent-record.spend.runnerSeconds);return spent.agent-=overhead,spent.other+=overhead,state!=="ended"&&!(0,stages.dR)(record.stage)&&(spent[partyNow(record)]+=Math.max(0,Date.parse(now)-since)/1e3),spent}function stateAfter({event},state){return state==="agent"&&["answered","merge_authorised"].includes(event)?state:state==="people"&&event==="resumed"?"other":STATE_AFTER[event]??state}function partyBefore(next,state,hasPull){return state==="agent"?state:["answered",
"resumed"].includes(next.event)?"people":next.event==="unblocked"?"other":state!=="after_step"?state:next.event==="claimed"?"other":hasPull&&followsCi(next)?"ci":"people"}function followsCi({event,detail}){return event==="requested"?detail===steps.nH.name||detail===steps.h1.name:event==="ready"||event==="person_needed"}function partyNow(record){const{from,waitsFor}=(0,advice.w)(record);return from==="person"?"people":waitsFor==="worker"?"agent":waitsFor==="checks"?"ci":"other"}var questions_question=__webpack_require__(
41829),text_ending=__webpack_require__(21904),markdown=__webpack_require__(86590),session_sessions=__webpack_require__(80971);const UNSHOWN=["requested","claimed","rejected","agent_timeout","replied","feedback","note","asked","answered","approved","assumed","reporter_replied","session_renamed","session_discarded","comment_deleted","merged","closed"],EVENTS={created:["Given to Shipper","neutral"],ready:["Ready to merge","good"],failed:["Failed","bad"],merge_authorised:["Merge agreed","neutral"],person_needed:[
"Needs a person","doubt"],cap_reached:["Reached a limit","doubt"],until_reached:["Went as far as asked","neutral"],parked:["Waited for the model","neutral"],unparked:["Tried the model again","neutral"],overtaken:["Someone pushed meanwhile","neutral"],continuation_void:["Started again","doubt"],ci_rerun:["CI was run again","neutral"],base_broken:["CI failed on the base after the merge","bad"],edit_held:["The issue was edited","doubt"]},TONES={finished:"good",running:"busy",asked:"doubt","sent bac\
k":"doubt",failed:"bad","timed out":"bad"},OWN_QUESTIONS={approval:"Approval",findings:"Findings that remain",ending:"Proposal to close"},SOURCES={note:"Note",comment:"Comment",review:"Review comment",bot:"A bot's finding",finding:"Review finding"};function timelineHtml(record,sessions,room){const ends=new Map(sessions.map(session=>[session.spent?.at,(0,session_sessions.pJ)(session)])),items=[...[...record.history.flatMap(entry=>eventEntry(entry,sessions)??[]),...record.inbox.filter(({state})=>state!==
"deleted").map(said=>wordsEntry(said,room)),...record.rounds.map(round=>roundEntry(round,room)),...record.endings.map(endingEntry)].map(entry=>{const end=ends.get(entry.at);return end&&end<entry.at?{...entry,at:end}:entry}),...sessions.map(session=>sessionEntry(record,session,room))].sort((a,b)=>Date.parse(a.at)-Date.parse(b.at)).map(({at,tone,html})=>markup`<li class="${tone}">${html(time(at))}</li>`);return items.length>0?markup`<ol class="timeline">${items}</ol>`:aside("Nothing yet.")}function card(heading,content){
return markup`<div class="card"><div class="row">${heading}</div>${content}</div>`}function sessionEntry(record,session,room){const documents=[...record.earlierDocuments??[],...record.documents],{number,step,startedAt,spent}=session,result=(0,session_sessions.Bg)(session),tone=TONES[result??""]??"neutral",message=documents.find(each=>each.step===step&&each.at===spent?.at)?.message,log="missing"in session?aside(inline(session.missing)):fold(markup`<span class="row">Session ${number} ${session.conversation.
calls>0&&markup`<span class="aside">${(0,text_figures.LS)(session.conversation.calls,"tool call")}</span>`}</span>`,session.conversation.html);return{at:startedAt,tone,html:when=>card([markup`<h3>${step}</h3>`,result&&badge(tone,result),page_facts(spent&&(0,text_figures.p0)(spent.seconds),spent?.usd!==void 0&&(0,text_figures.E9)(spent.usd),when)],[message&&room.take(prose(message)),log])}}function roundEntry(round,room){const{askedAt,message,questions,own,withdrawn}=round,title=own?OWN_QUESTIONS[own]:
(0,text_figures.LS)(questions.length,"question"),unanswered=aside(withdrawn?"Withdrawn before an answer.":"No answer yet."),each=questions.map(asked=>room.take(markup`<div class="question">
      ${questionHtml(asked)}${asked.answer?answerHtml(asked.answer):unanswered}
    </div>`));return{at:askedAt,tone:"doubt",html:when=>card([markup`<h3>${title}</h3>`,page_facts(when)],[message&&room.take(prose(message)),each])}}function questionHtml({number,question:asked}){const{question,analysis,recommendation,options}=asked,choices=options.map(({label,description,recommended},index)=>markup`<li><b>${(0,questions_question.gv)(index)}. ${label}</b> ${recommended&&badge("busy","recommended")} ${inline(description)}</li>`),background=[analysis&&prose(analysis),choices.length>
0&&markup`<ul class="options">${choices}</ul>`,recommendation&&prose(`Recommendation: ${recommendation}`)].filter(Boolean);return markup`<p><b>${number}. ${inline(question)}</b></p>
    ${background.length>0&&fold(markup`<span class="aside">Background and options</span>`,background)}`}function answerHtml(answer){const{by,at,assumed,delegated,deleted}=answer,who=assumed?"Assumed by Shipper":delegated?`An agent, for ${by.name}`:by.name,text=deleted?"This answer was deleted.":(0,questions_question.yy)(answer)??"Left to the agent.";return markup`<div class="answer"><p class="typed">${text}</p>${page_facts(who,time(at))}</div>`}function wordsEntry(said,room){const{source,author,
at,path,line,body,reply,state}=said,content=markup`
    ${path&&markup`<p><code>${path}${line!==void 0&&`:${line}`}</code></p>`}
    ${prose(body)}
    ${reply&&markup`<div class="answer reply">${prose(reply)}${page_facts("The agent")}</div>`}`,heading=when=>[markup`<h3>${SOURCES[source]}</h3>`,state==="fixed"&&badge("good",state),state==="dropped"&&badge("neutral",state),page_facts(author,when)];return{at,tone:"neutral",html:when=>card(heading(when),room.take(content))}}function eventEntry(entry,sessions){const{at,event,by,detail=""}=entry,hasSession=sessions.some(({step,startedAt})=>step===detail&&startedAt<=at),isSaidElsewhere=event==="a\
ccepted"&&(hasSession||detail===steps.h1.name);if(UNSHOWN.includes(event)||isSaidElsewhere)return;const named=event.replaceAll("_"," ").replace(/^./,first=>first.toUpperCase()),finished=detail===steps.jK.name?"Pull request opened":`Finished ${detail}`,[title,tone]=event==="accepted"?[finished,"good"]:EVENTS[event]??[named,"neutral"],explained=detail.includes(" ")&&event!=="ready"&&aside(inline((0,markdown.vI)(detail,300)));return{at,tone,html:when=>eventHtml(title,page_facts(by,when),explained)}}
function endingEntry(ending){const title={merged:"Merged",reverted:"Reverted",closed:["Closed",ending.as==="closed"&&ending.verdict&&` ${(0,text_ending.$)(ending.verdict,ending.see)}`]}[ending.as];return{at:ending.at,tone:ending.as==="merged"?"good":"neutral",html:when=>eventHtml(title,page_facts(ending.by,when))}}function eventHtml(title,about,below){return markup`<div class="event"><div class="row"><b>${title}</b>${about}</div>${below}</div>`}var verification_details=__webpack_require__(34421),
summary=__webpack_require__(9219);const quote=text=>(0,markdown.aY)(text||" ");function verificationHtml(verification,pictures2,rooms){const lines=(0,summary.YG)(verification,quote).map(({mark,label,text})=>markup`<dt>${badge(mark,summary.kg[label])}</dt><dd>${inline(text.replace(/^[a-z]/,first=>first.toUpperCase()))}.</dd>`),details=(0,verification_details.c)(verification,quote).map(({title,items})=>markup`<h3>${title}</h3><ul class="plain">${items.map(item=>markup`<li>${inline(item)}</li>`)}</ul>`);
function picture(side2,{name,file}){const content=pictures2.get(file);if(!content)return aside(markup`The picture <code>${name}</code> could not be fetched.`);const type=file.endsWith(".png")?"png":"jpeg";return rooms.picture.take(markup`<figure><img src="data:image/${type};base64,${content}" alt="${side2}: ${name}"><figcaption>${name}</figcaption></figure>`)}const side=(name,run)=>markup`<div class="stack">
    <h4>${(0,verification_details.O)(name,run)}</h4>
    ${run.output?markup`<pre>${run.output}</pre>`:run.pictures.length===0&&aside("No output.")}
    ${run.pictures.map(each=>picture(name,each))}
  </div>`,demo=({title,command,before,after})=>markup`<div class="card">
    <h3>Demo: ${title}</h3>
    <pre>$ ${command}</pre>
    <div class="pair">${side("Before",before)}${side("After",after)}</div>
  </div>`;return markup`<div class="card">
      ${aside(`Shipper measured ${(0,text_figures.Fu)(verification.revision)}${(0,summary.o3)(verification)}.`)}
      <dl class="measured">${lines}</dl>
      ${details.length>0&&fold("What Shipper ran, in detail",rooms.message.take(markup`${details}`))}
    </div>
    ${verification.demos.map(demo)}`}const ROOM={sessions:38e5,pictures:3e6,words:8e5,documents:8e5};function issueReport(report){const{record,origin,sessions,pictures:pictures2}=report,rooms={picture:new Room(ROOM.pictures),message:new Room(ROOM.words),document:new Room(ROOM.documents)},verification=(0,facts.ps)(record),spent=timeSpent(record,origin.now),sections=[verification&&{title:"Verification",content:verificationHtml(verification,pictures2,rooms)},{title:"Timeline",content:timelineHtml(record,
sessions,rooms.message)},{title:"Documents",content:documentsHtml(record,rooms.document)},{title:"Time and cost",content:markup`<div class="card"><h3>Where the time went</h3>${timeSplit(spent)}</div>
        <div class="card"><h3>By step</h3>${byStep(sessions)}</div>`}],leftOut=[...sessions.flatMap(leftOutOf),...Object.entries(rooms).flatMap(([noun,room])=>room.leftOut?(0,text_figures.LS)(room.leftOut,noun):[])],lead=[headingHtml(report),figuresHtml(report,sum(Object.values(spent))),leftOutHtml(leftOut)];return{html:page({title:`${labelOf(record)} ${record.title}`,origin,lead,sections}),leftOut}}function labelOf({id:id2,github}){return github===void 0?`S#${id2}`:`#${github}`}function spelled({
id:id2,github},markdown2){return inline(github===void 0?(0,respell.Q)(markdown2,id2):markdown2)}function headingHtml({record,origin,isOfJob}){const{title,stage,github,pullRequest:pull,branch}=record,{from}=(0,advice.w)(record),tone=stage==="merged"?"good":{person:"doubt",shipper:"busy",others:"busy",nobody:"neutral"}[from],places=page_facts(origin.url&&github!==void 0&&html_link(`${origin.url}/issues/${github}`,"The issue on GitHub"),pull?.number!==void 0&&html_link(pull.url,`Pull request #${pull.
number}`),branch&&markup`<code>${branch.name}</code>`),standing=isOfJob?"This is the work as its job left it, before Shipper checked and stored it. The issue shows where it stands now.":from!=="nobody"&&spelled(record,(0,text_status.Pl)(record));return markup`<h1>${title} <span>${labelOf(record)}</span></h1>
    <p>${badge(tone,stage)} ${places}</p>
    ${standing&&markup`<p class="notice">${standing}</p>`}`}function figuresHtml({record,sessions},seconds){const{usd,inputTokens,outputTokens,runnerSeconds}=record.spend,tokens=inputTokens+outputTokens,questions=record.rounds.flatMap(round=>round.questions),answered=questions.filter(({answer})=>answer&&!answer.assumed);return tiles([{label:"Cost",value:usd===void 0?"\u2013":(0,text_figures.E9)(usd),note:tokens>0?(0,text_figures.jt)(tokens):usd===void 0&&"None reported"},{label:"Agent time",value:(0,text_figures.
p0)(runnerSeconds),note:(0,text_figures.LS)(sessions.length,"session")},{label:"Elapsed",value:(0,text_figures.p0)(seconds),note:"Waits included"},{label:"Questions",value:questions.length,note:`${answered.length} answered`}])}function documentsHtml(record,room){const{body,documents,earlierDocuments=[]}=record,item=(title,text,note)=>markup`<li>${fold(markup`<span class="row"><b>${title}</b>${page_facts(note)}</span>`,room.take(prose(text)))}</li>`,results=[...earlierDocuments,...documents].map(
({step,text,at})=>item((0,steps.MR)(step)?.document?.title??`Result of ${step}`,text,time(at)));return markup`<ul class="card list">${item("Request",body||"The issue has only its title.")}${results}</ul>`}function leftOutOf(session){if("missing"in session)return[];const{passages,characters}=session.conversation.leftOut,parts=[passages>0&&`${count(passages)} of the passages in its middle`,characters>0&&`${count(characters)} characters from the middle of long texts`].filter(Boolean);return parts.length>
0?[`Of session ${session.number} (${session.step}): ${parts.join(", and ")}`]:[]}function leftOutHtml(leftOut){return leftOut.length>0&&markup`<div class="notice">
      <p><b>Left out, to stay under 10 MB.</b> A session's <code>events.jsonl</code> has all of its log.</p>
      <ul>${leftOut.map(each=>markup`<li>${each}</li>`)}</ul>
    </div>`}const FIRST_ROWS=5,ROWS=100,ENDINGS=[{as:"merged",name:"Merged",colour:"teal",tone:"good"},{as:"closed",name:"Closed",colour:"grey",tone:"neutral"},{as:"reverted",name:"Reverted",colour:"red",tone:"bad"}];function backlogReport(overview,origin,clean){const{needsPerson,working,waiting,idle,recent}=overview,underWay=[...working,...waiting];function row(record,after,below,pull){const address=origin.url&&`${origin.url}/${pull?`pull/${pull}`:`issues/${record.id}`}`;return markup`<li>
      <div class="row"><b>${html_link(address,`${labelOf(record)} ${clean(record.title)}`)}</b>${after}</div>
      ${below}
    </li>`}const standingRow=standing=>row(standing.record,page_facts(`for ${(0,text_figures.KW)(standing.since,origin.now)}`),markup`<p>${(0,text_overview.A3)(clean(standing))}</p>`,(0,text_overview._i)(standing)),endedRow=ended=>{const tone=ENDINGS.find(({as})=>as===ended.ending.as)?.tone??"neutral";return row(ended.record,[badge(tone,(0,text_overview.pG)(ended)),page_facts(time(ended.ending.at))])},sections=[{title:"Needs you",content:list(needsPerson,standingRow,"Nothing waits for a person.")},
{title:`Last ${issues_overview.Mr} days`,content:plots(overview,origin.now)},{title:"Under way",content:[list(underWay,standingRow,"Nothing is working or waiting."),idle.length>0&&aside(`Idle until someone asks for a step: ${(0,text_figures.LS)(idle.length,"issue")}.`)]},{title:"Finished",content:list(recent.endings,endedRow,"Nothing has finished in these days.")}],lead=[markup`<h1>Backlog</h1>`,backlog_figuresHtml(overview)];return page({title:`Backlog of ${origin.name}`,origin,lead,sections})}
function list(items,row,ifEmpty){if(items.length===0)return markup`<p class="card">${ifEmpty}</p>`;const rows=(from,to)=>markup`<ul class="card list">${items.slice(from,to).map(row)}</ul>`,unlisted=items.length>ROWS&&aside(markup`And ${count(items.length-ROWS)} more. <code>shipper status</code> lists every issue.`);return markup`${rows(0,FIRST_ROWS)}
    ${items.length>FIRST_ROWS&&fold(`${count(items.length-FIRST_ROWS)} more`,[rows(FIRST_ROWS,ROWS),unlisted])}`}function backlog_figuresHtml({needsPerson,working,waiting,recent,budget}){const{merged,closed,reverted,usd,tokens,usdPerMerge}=recent;return tiles([{label:"Needs you",value:count(needsPerson.length),note:`${count(working.length)} working, ${count(waiting.length)} waiting`},{label:`Merged in ${issues_overview.Mr} days`,value:count(merged),note:`${count(closed)} closed, ${count(reverted)}\
 reverted`},{label:`Spent in ${issues_overview.Mr} days`,value:usd===void 0?(0,text_figures.jt)(tokens):(0,text_figures.E9)(usd),note:usdPerMerge!==void 0&&`${(0,text_figures.E9)(usdPerMerge)} for each merge`},{label:"Daily budget left",value:budget?(0,text_figures.E9)(budget.leftUsd):"\u2013",note:budget?`of ${(0,text_figures.E9)(budget.capUsd)}`:"No limit is set"}])}function plots({recent},now){const{endings,expenses,usd}=recent,days=Array.from({length:issues_overview.Mr+1},(_,index)=>(0,transition.
Qq)(now,(index-issues_overview.Mr)*24).slice(0,10));function daily(items){const totals=new Map;for(const{at,value}of items)totals.set(at.slice(0,10),(totals.get(at.slice(0,10))??0)+value);return days.map(day=>totals.get(day)??0)}const outcomes=ENDINGS.map(({as,name,colour})=>{const found=endings.filter(({ending})=>ending.as===as);return{name,colour,values:daily(found.map(({ending})=>({at:ending.at,value:1})))}}),amountOf=expense=>usd===void 0?expense.tokens:expense.usd??0,spend={name:usd===void 0?
"Tokens":"Spent",colour:"blue",values:daily(expenses.map(expense=>({at:expense.at,value:amountOf(expense)})))},finished=[...new Set(endings.map(({record})=>record))],active=[...new Set(expenses.map(({record})=>record))],since=(0,transition.Qq)(now,-issues_overview.Mr*24),workers=active.flatMap(({workers:all})=>all.filter(({spent})=>spent&&spent.at>since));return markup`<div class="pair">
      <div class="card"><h3>Outcomes</h3>${byDay(days,outcomes,count)}</div>
      <div class="card"><h3>Spend</h3>${byDay(days,[spend],usd===void 0?count:text_figures.E9)}</div>
    </div>
    <div class="card">
      <h3>Where the time went</h3>
      ${timeSplit(meanTime(finished,now))}
      ${finished.length>0&&aside(`The mean of ${(0,text_figures.LS)(finished.length,"finished issue")}, from the first request to the end.`)}
    </div>
    <div class="card"><h3>By step</h3>${byStep(workers)}</div>`}function meanTime(records,now){const all=records.map(record=>timeSpent(record,now)),mean=party=>sum(all.map(each=>each[party]))/(all.length||1);return{agent:mean("agent"),ci:mean("ci"),people:mean("people"),other:mean("other")}}class Excerpt{limit;start="";end="";length=0;constructor(limit){this.limit=limit}add(text){const room=this.limit/2-this.start.length;return this.start+=text.slice(0,room),this.end+=text.slice(room),this.length+=
text.length,this.end.length>this.limit&&(this.end=this.end.slice(-this.limit/2)),this}get leftOut(){return Math.max(0,this.length-this.limit)}get text(){const{start,end,leftOut,limit}=this;return leftOut?`${start}
\u2026 ${leftOut} characters left out \u2026
${end.slice(-limit/2)}`:start+end}}const OPEN_PASSAGES=50,TURN=/^turn \d+$/;async function*passagesOf(events,limit){const open=[];let title="Output",program;function started(passage){return open.push(passage),passage}function callFor(id2){return open.filter(passage=>passage.type==="tool").findLast(({call,result})=>!result&&call?.id===id2)??started({type:"tool",edits:[]})}function currentProgram(){return(!program||program.exit||!open.includes(program))&&(program=started({type:"program",title,output:new Excerpt(
limit)})),program}for await(const event of events){switch(event.type){case"section":if(title=event.title.replace(/^[\w-]+: /,""),program=void 0,!TURN.test(title))break;open.push({type:"turn",title:title.replace("t","T")}),title="Output";break;case"output":currentProgram().output.add(event.text);break;case"exit":(program||title!=="Output")&&(currentProgram().exit=event);break;case"call":open.push({type:"tool",call:event,edits:[]});break;case"edit":{const{edits}=callFor(event.id);edits.length<OPEN_PASSAGES?
edits.push(event):open.push({type:"tool",call:void 0,edits:[event]});break}case"result":callFor(event.id).result=event;break;default:open.push(event)}open.length>OPEN_PASSAGES&&(yield*open.splice(0,1))}yield*open}const SHORT_CHARACTERS=4e3,SUMMARY_CHARACTERS=110,CONTEXT_LINES=3,ENDS={finished:"Ended",timeout:"Timed out",stopped:"Stopped",failed:"Failed"};async function conversationOf(events,{logBytes,bytes}){const limit=logBytes<.8*bytes?1/0:SHORT_CHARACTERS,outputLimit=Math.max(limit,2*Math.floor(
bytes/100)),ends=new Ends(bytes);let characters=0,calls=0;const cut=text=>{const excerpt=typeof text=="string"?new Excerpt(limit).add(text):text;return characters+=excerpt.leftOut,excerpt.text};for await(const passage of passagesOf(events,outputLimit))passage.type==="tool"&&passage.call&&(calls+=1),ends.add(passageHtml(passage,cut));const{first,last,dropped}=ends,gap=dropped>0&&markup`<p class="notice">${(0,text_figures.LS)(dropped,"passage")} left out here.</p>`;return{html:markup`<div class="conversation">${first}${gap}${last}</div>`,
calls,leftOut:{passages:dropped,characters}}}class Ends{bytes;first=[];last=[];dropped=0;used=0;constructor(bytes){this.bytes=bytes}add(piece){this.used+=bytesOf(piece),(this.used<=this.bytes/2&&this.last.length+this.dropped===0?this.first:this.last).push(piece);for(let oldest;this.used>this.bytes&&(oldest=this.last.shift());)this.used-=bytesOf(oldest),this.dropped+=1}}function passageHtml(passage,cut){switch(passage.type){case"turn":return markup`<h4>${passage.title}</h4>`;case"note":return markup`<p class="aside typed">${cut(
passage.text)}</p>`;case"words":return prose(cut(passage.text));case"prompt":return fold(markup`<span class="row">Prompt ${page_facts(`${count(passage.text.length)} characters`)}</span>`,block(cut(passage.text)));case"tool":return callHtml(passage,cut);case"program":return programHtml(passage,cut);case"cut":return aside(passage.bytes===void 0?"The log reached its limit here.":`${count(passage.bytes)} bytes of it were not kept.`);case"turn_end":{const{end,seconds,usage}=passage,tokens=usage.inputTokens+
usage.outputTokens;return aside(page_facts(`${ENDS[end]} after ${(0,text_figures.p0)(seconds)}`,tokens>0&&(0,text_figures.jt)(tokens),usage.usd!==void 0&&(0,text_figures.E9)(usage.usd)))}}}function callHtml({call,edits,result},cut){const{tool="Result",subject="",isCommand}=call??{},short=(0,markdown.vI)(subject.slice(0,2*SUMMARY_CHARACTERS),SUMMARY_CHARACTERS),changes=edits.map(({path,before="",after=""})=>[path!==subject&&aside(markup`<code>${path}</code>`),[before,after].some(Boolean)&&changeHtml(
before,after,cut)]);return fold(markup`<span class="row">
      ${isCommand?markup`<code>$ ${short}</code>`:markup`<b>${tool}</b> <code>${short}</code>`}
      ${result?.failed&&badge("bad","failed")}
    </span>`,[short!==subject&&block(cut(subject)),changes,result?.text?block(cut(result.text)):edits.length===0&&aside("No output.")])}function changeHtml(before,after,cut){const[old,now]=[linesOf(before),linesOf(after)],shorter=Math.min(old.length,now.length);let[start,end]=[0,0];for(;start<shorter&&old[start]===now[start];)start+=1;for(;start+end<shorter&&old.at(-1-end)===now.at(-1-end);)end+=1;const signed=(sign,lines)=>cut(lines.map(line=>`${sign} ${line}
`).join("")),removed=signed("-",old.slice(start,old.length-end)),added=signed("+",now.slice(start,now.length-end));return markup`<pre>${[signed(" ",old.slice(0,start).slice(-CONTEXT_LINES)),removed&&markup`<del>${removed}</del>`,added&&markup`<ins>${added}</ins>`,signed(" ",old.slice(old.length-end).slice(0,CONTEXT_LINES))]}</pre>`}function linesOf(text){return text?text.replace(/\n$/,"").split(`
`):[]}function programHtml({title,output,exit},cut){const text=cut(output);return fold(markup`<span class="row">
      <code>${title}</code> ${exit&&[troubleOf(exit),page_facts((0,text_figures.p0)(exit.seconds))]}
    </span>`,text.trim()?block(text):aside("No output."))}function troubleOf({end,code}){return end!=="exited"?badge("doubt",ENDS[end].toLowerCase()):code!==0&&badge("bad",code===void 0?"killed":`exit status ${code}`)}function block(text){return markup`<pre>${text}</pre>`}var read_session=__webpack_require__(20724),worker_secrets=__webpack_require__(50963),backlog=__webpack_require__(30306);async function reportOnIssue(stored,sources){const{origin,secrets,job}=sources,record=withoutSecrets(stored,
secrets),sessions=await readSessions((0,session_sessions.Hj)(stored),sources),pictures2=await picturesOf(stored,sources);return issueReport({record,origin,sessions,pictures:pictures2,isOfJob:job!==void 0})}async function reportOnBacklog(context,origin,secrets){const overview=(0,issues_overview.bq)(await(0,backlog.ts)(context),origin.now,context.settings.caps);return backlogReport(overview,origin,data=>withoutSecrets(data,secrets))}function withoutSecrets(data,secrets){function clean(value){return typeof value==
"string"?(0,worker_secrets.E$)((0,invisible.qE)((0,external_node_util_.stripVTControlCharacters)(value)),secrets):typeof value!="object"||value===null?value:Array.isArray(value)?value.map(clean):Object.fromEntries(Object.entries(value).map(([key,each])=>[key,clean(each)]))}return clean(data)}async function readSessions(sessions,sources){const shown=[],logs=[];for(const session of sessions){const found=await sources.findLog(session);"missing"in found?shown.push({...session,...withoutSecrets(found,
sources.secrets)}):logs.push({session,...found,logBytes:(await(0,promises_.stat)((0,read_session.N)(found.folder))).size})}logs.sort((a,b)=>a.logBytes-b.logBytes);async function*eventsIn(folder){for await(const event of(0,read_session.l)(folder))yield withoutSecrets(event,sources.secrets)}let room=ROOM.sessions;for(const[index,{session,folder,logBytes}]of logs.entries()){const bytes=room/(logs.length-index),conversation=await conversationOf(eventsIn(folder),{logBytes,bytes});room-=bytesOf(conversation.
html),shown.push({...session,conversation})}return shown.sort((a,b)=>a.number-b.number)}async function picturesOf(record,{repository,job,warn}){const{demos=[],picturesCommit}=(0,facts.ps)(record)??{},atHand=job?.pictures??new Map,files=demos.flatMap(({before,after})=>[...before.pictures,...after.pictures]).map(({file})=>file);if(!picturesCommit||files.every(file=>atHand.has(file)))return atHand;try{return await(0,pictures.m1)(repository,picturesCommit,files)}catch(error){return warn(`The report \
is without the demos' pictures. ${(0,refusal.b)(error)}`),atHand}}}),20724:(function(__unused_webpack_module,__webpack_exports__,__webpack_require__){__webpack_require__.d(__webpack_exports__,{l:()=>readSession,N:()=>sessionFile});var external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(76760),parse_json=__webpack_require__(53740),outcome=__webpack_require__(94134),schemas=__webpack_require__(28942),iso=__webpack_require__(64377);const events_text=schemas.YjP(),seconds=schemas.
aig(),id2=schemas.YjP().optional();function events_event(type,fields){return schemas.Ikc({type:schemas.euz(type),at:iso.w$().optional(),...fields})}const sessionEventSchema=schemas.gMt("type",[events_event("note",{text:events_text}),events_event("section",{title:events_text}),events_event("output",{text:events_text}),events_event("exit",{end:schemas.k5n(["exited","timeout","stopped"]),code:schemas.aig().optional(),seconds}),events_event("prompt",{text:events_text}),events_event("words",{text:events_text}),
events_event("call",{id:id2,tool:events_text,subject:events_text,isCommand:schemas.zMY().optional()}),events_event("edit",{id:id2,path:events_text,before:events_text.optional(),after:events_text.optional()}),events_event("result",{id:id2,text:events_text,failed:schemas.zMY().optional()}),events_event("turn_end",{end:schemas.k5n(["finished","timeout","stopped","failed"]),seconds,usage:outcome.ht}),events_event("cut",{bytes:schemas.aig().optional()})]);var log_text=__webpack_require__(41200),output=__webpack_require__(
5823);async function*readSession(folder){const file=sessionFile(folder),isText=file.endsWith(outcome.Fx.log);for await(const line of linesOf(file)){const event=isText?(0,log_text.K)(line):sessionEventSchema.safeParse((0,parse_json.q)(line)).data;event&&(yield event)}}function sessionFile(folder){const events=(0,external_node_path_.join)(folder,outcome.Fx.events);return(0,external_node_fs_.existsSync)(events)?events:(0,external_node_path_.join)(folder,outcome.Fx.log)}async function*linesOf(path){
const ready=[],lines=(0,output.u)(line=>ready.push(line));for await(const text of(0,external_node_fs_.createReadStream)(path,"utf8"))lines.write(String(text)),yield*ready.splice(0);lines.end(),yield*ready}})};
