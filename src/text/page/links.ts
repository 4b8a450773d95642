// What a text points to outside its code: issues, pictures and addresses.

import { partsOf } from '../parts.js';
import { replaceSpans } from '../reply/markdown.js';

const ADDRESS = /(?<picture>!\[\]\(|<img src=")?(?<address>https?:\/\/[^\s<>"()[\]]+)/gi;
const SHORT =
  /(?<![\w&/.-])(?:(?<repository>[\w.-]+\/[\w.-]+)#|S?#|GH-)(?<number>[1-9]\d{0,8})\b/gi;
const LONG = /^\/(?<repository>[\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(?<number>[1-9]\d{0,8})\b/;

/** A `#1` in these is about wherever the link leads. */
const LINK_TEXT = /\[[^[\]]*\]\(|>[^<>]*<\/a>/g;

export interface Links {
  addresses: { url: string; isPicture: boolean }[];
  /** Of this repository. */
  issues: number[];
  /** Of other repositories, as `owner/name#1`. */
  elsewhere: string[];
}

/** For text that `visibleText` gave. Local mode has no `repositoryUrl`. */
export function linksIn(text: string, repositoryUrl?: string): Links {
  const prose = partsOf(text.replace(/\r\n?/g, '\n'))
    .map(({ source, spans }) => replaceSpans(source, spans, () => ' '))
    .join('\n');

  const addresses = [...prose.matchAll(ADDRESS)].map(({ groups = {} }) => ({
    url: withoutPunctuation(groups.address ?? '').replaceAll('&amp;', '&'),
    isPicture: groups.picture !== undefined,
  }));

  const { origin, pathname } = repositoryUrl ? new URL(repositoryUrl) : {};
  const onServer = addresses.filter(({ url }) => origin && url.startsWith(`${origin}/`));
  const references = [
    ...prose.replace(LINK_TEXT, ' ').replace(ADDRESS, ' ').matchAll(SHORT),
    ...onServer.map(({ url }) => LONG.exec(url.slice(origin?.length))),
  ].flatMap((match) => (match?.groups ? [match.groups] : []));

  const isHere = ({ repository }: Record<string, string | undefined>) =>
    !repository || `/${repository}`.toLowerCase() === pathname?.toLowerCase();

  return {
    addresses,
    issues: references.filter(isHere).map(({ number }) => Number(number)),
    elsewhere: references
      .filter((reference) => !isHere(reference))
      .map(({ repository, number }) => `${repository}#${number}`),
  };
}

function withoutPunctuation(address: string): string {
  return address.replace(/[.,:;!?*_~']{1,4}$/, '');
}
