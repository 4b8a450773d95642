/** No-break and zero-width spaces, which come along with text that is copied from a web page. */
export const INVISIBLE = /[\u00a0\u2007\u200b\u202f\u2060\ufeff]/;
