import type { Written } from './snapshot.js';

export interface LinkedIssue {
  number: number;
  isPullRequest: boolean;
  state: 'open' | 'closed' | 'merged';
  title: string;
  body: string;
  author?: string;
  /** Oldest first, with a pull request's reviews. `path` is the file that one was written on. */
  comments: (Written & { path?: string })[];
  /** It has more comments than one request reads, and the oldest are missing. */
  isPartial?: boolean;
}

export interface Download {
  /** Safe as the end of a file's name. A picture's ends in its type. */
  name: string;
  bytes: Uint8Array;
}

/** What an issue's page leads to: other issues, and the files that people have attached. */
export interface Pages {
  repositoryUrl: string;
  /** One request. A number that nothing has is left out. */
  issues(numbers: number[]): Promise<LinkedIssue[]>;
  isAttachment(url: string): boolean;
  /**
   * For what is attached to these issues or pull requests. The function throws the reason why a file
   * cannot be had. All its calls share one request to the API, which only a private file needs.
   */
  downloader(numbers: number[]): (url: string, signal: AbortSignal) => Promise<Download>;
}
