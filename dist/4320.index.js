export const id=4320,ids=[4320],modules={24320:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{initData:()=>initData,initText:()=>initText});var _text_markdown_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86590),_agents_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68783),_hosting_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(8887);function initData(done){const{settings,toolchains,action,files,next}=done,{mirror,runner,
defaultBaseBranch,installCommand,checks}=settings;return{mirror,runner,reason:reasonFor(done),action:runner==="actions"?action??"vendored":void 0,baseBranch:defaultBaseBranch,toolchains:toolchains.map(({name})=>name),installCommand,checks,files,next}}function initText(done){const{settings,toolchains,files,next}=done,{installCommand,checks}=settings,agents=new Set((0,_agents_js__WEBPACK_IMPORTED_MODULE_0__.et)(settings).map(({agent})=>agent)),facts={Workers:placeOf(done),Agent:[...agents].join(",\
 "),Base:settings.defaultBaseBranch??"the repository's default branch",Toolchain:toolchains.map(({name})=>name).join(", ")||"none that Shipper knows",Install:installCommand?(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__.aY)(installCommand):"none",Checks:checks.map(_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__.aY).join(", ")||'none found: name your tests under "checks" in the settings'};return(0,_text_markdown_js__WEBPACK_IMPORTED_MODULE_1__.qN)(columns(Object.entries(facts)),reasonFor(done),
columns(files.map(({action,path})=>[action,path])),"**Left to do**",next.map((step,index)=>`${index+1}. ${step}`).join(`
`))}function placeOf({settings}){return settings.runner==="actions"?"on GitHub Actions":settings.mirror?"on your machine, shown on GitHub":"on your machine, without GitHub"}function reasonFor({hosting,settings}){if(!(hosting.kind!=="enterprise-server"||!settings.mirror))return`${new URL(hosting.webUrl).host} needs \`"runner": "local"\`: ${_hosting_js__WEBPACK_IMPORTED_MODULE_2__.J}.`}function columns(rows){return rows.map(([label,value])=>`${label.padEnd(11)}${value}`).join(`
`)}}),86590:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{TL:()=>quoted,TM:()=>folded,aY:()=>code,e5:()=>bullets,qN:()=>paragraphs,vI:()=>shortened});function paragraphs(...blocks){return blocks.filter(Boolean).join(`

`)}function bullets(items){return items.filter(item=>typeof item=="string").map(item=>`- ${item.replaceAll(`
`,`
  `)}`).join(`
`)}function quoted(text){return text.trim()&&text.trim().replace(/^/gm,"> ")}function code(text){const longest=Math.max(0,...(text.match(/`+/g)??[]).map(run=>run.length)),fence="`".repeat(longest+1),padding=longest>0?" ":"";return[fence,padding,text.replace(/\s*\n\s*/g," "),padding,fence].join("")}function folded(summary,body){return`<details>
<summary>${summary}</summary>

${body}

</details>`}function shortened(text,length){const line=text.replace(/\s*\n\s*/g," \xB7 ");return line.length<=length?line:`${line.slice(0,length-1).trimEnd()}\u2026`}})};
