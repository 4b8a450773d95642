export const id=4031,ids=[4031],modules={74031:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{doctorText:()=>doctorText});var _text_figures_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(28990),_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86590);const STATUS_WIDTH=11,CHECK_WIDTH=13;function doctorText(findings){const count=status=>findings.filter(each=>each.status===status).length,[problems,warnings,unchecked]=[
count("problem"),count("warning"),count("unchecked")],summary=[problems>0?(0,_text_figures_js__WEBPACK_IMPORTED_MODULE_0__.LS)(problems,"problem"):"No problem found",warnings>0&&(0,_text_figures_js__WEBPACK_IMPORTED_MODULE_0__.LS)(warnings,"warning"),unchecked>0&&`${unchecked} not checked`];return(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__.qN)(findings.map(row).join(`
`),`**${summary.filter(Boolean).join(", ")}.**`)}function row({status,check,message,fix}){const head=status.padEnd(STATUS_WIDTH)+check.padEnd(CHECK_WIDTH),body=[message,fix&&`\u2192 ${fix}`].filter(Boolean).join(`
`);return(status==="problem"?`**${head}**`:head)+body.replaceAll(`
`,`
${" ".repeat(head.length)}`)}}),28990:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E9:()=>dollars,Fu:()=>shortSha,Ii:()=>spendOf,KW:()=>age,LS:()=>plural,p0:()=>duration,qo:()=>clockTime});function plural(count,noun){return`${count} ${noun}${count===1?"":"s"}`}function duration(seconds){const minutes=Math.floor(seconds/60),hours=Math.floor(minutes/60);return hours>=48?`${Math.floor(hours/24)} days`:hours>=1?`${hours} h ${minutes%
60} min`:minutes>=1?`${minutes} min`:`${Math.max(0,Math.round(seconds))} s`}function age(since,now){return duration((Date.parse(now)-Date.parse(since))/1e3)}function clockTime(time){return`${time.slice(0,10)} ${time.slice(11,16)} UTC`}function shortSha(revision){return revision.slice(0,7)}function dollars(usd){return`$${usd.toFixed(2)}`}function spendOf({spend}){const tokens=spend.inputTokens+spend.outputTokens,rounded=tokens<1e4?String(tokens):`${Math.round(tokens/1e3)}k`;return[spend.usd!==void 0&&
dollars(spend.usd),tokens>0&&`${rounded} tokens`,spend.runnerSeconds>0&&`${duration(spend.runnerSeconds)} of runner time`].filter(Boolean).join(" \xB7 ")}}),86590:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GH:()=>startOf,TL:()=>quoted,TM:()=>folded,TN:()=>oneLine,aY:()=>code,e5:()=>bullets,qN:()=>paragraphs,vI:()=>shortened});function paragraphs(...blocks){return blocks.filter(Boolean).join(`

`)}function bullets(items){return items.filter(item=>typeof item=="string").map(item=>`- ${item.replaceAll(`
`,`
  `)}`).join(`
`)}function quoted(text){return text.trim()&&text.trim().replace(/^/gm,"> ")}function code(text){const longest=Math.max(0,...(text.match(/`+/g)??[]).map(run=>run.length)),fence="`".repeat(longest+1),padding=longest>0?" ":"";return[fence,padding,text.replace(/\s*\n\s*/g," "),padding,fence].join("")}function folded(summary,body){return`<details>
<summary>${summary}</summary>

${body}

</details>`}function oneLine(text){return text.replace(/\s+/g," ").trim()}function shortened(text,length){const line=text.replace(/\s*\n\s*/g," \xB7 ");return line.length<=length?line:`${startOf(line,length-1).trimEnd()}\u2026`}function startOf(text,length){return text.slice(0,length).replace(/[\ud800-\udbff]$/,"")}})};
