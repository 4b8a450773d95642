// What GitHub acts on in a text: references, which leave "mentioned this" on their target, and mentions.

/** The issues and pull requests that have referred to this one. An edit takes no reference back. */
export function crossReferences(repository, target) {
  const refers = ({ body, versions = [] }) =>
    [{ body }, ...versions].some((each) =>
      referencesIn(repository, each.body).includes(target.number),
    );

  const sources = [
    ...repository.issues.filter(refers).map(({ number }) => number),
    ...repository.comments.filter(refers).map(({ on }) => on),
  ];
  return [...new Set(sources)].filter((number) => number !== target.number);
}

/** A link through `redirect.` is no reference. */
function referencesIn(repository, body) {
  const { host } = new URL(repository.site.serverUrl);
  const name = literally(repository.fullName);
  const address = `//(?:github\\.com|${literally(host)})/${name}/(?:issues|pull)/`;
  const reference = new RegExp(`(?:(?<![\\w&])(?:${name})?#|\\bGH-|${address})(\\d+)\\b`, 'gi');

  return [...withoutCode(body).matchAll(reference)].map(([, number]) => Number(number));
}

export function mentionsIn(body) {
  return [...withoutCode(body).matchAll(/(?<![\w/])@([a-z\d][\w-]*)/gi)].map(([, login]) => login);
}

function withoutCode(body) {
  return (body ?? '').replace(/(?<![\\`])(`+)(?!`)[^]*?(?<!`)\1(?!`)/g, ' ');
}

function literally(text) {
  return text.replace(/[.]/g, '\\.');
}
