// What secrets look like. Every pattern starts at a fixed word or is bounded, so that none takes more than linear time.
import { couldBeSecret, isUnusual, looksRandom, looksSecret, SECRET_WORD, SHORT_SECRET_WORD } from './values.js';

export interface Shape {
  /**
   * Each match holds one of these, so that other text need not be searched; a test checks that on generated matches.
   * Case is ignored, except in one of fewer than five characters, which is searched for alone: let it have a capital or start with a rare one.
   */
  triggers: string[];
  /** The first group, if there is one, introduces the secret and is kept; the rest of the match is the secret. */
  match: RegExp;
  /** For an introduction that ordinary output has too. It is given the value without its quotes. */
  when?(value: string, introduction: string): boolean;
}

const followedBy = (words: string, characters: string): string[] =>
  words.split(/\s+/).flatMap((word) => [...characters].map((next) => word + next));
const IN_TOKEN = 'abcdefghijklmnopqrstuvwxyz0123456789_.-';

const TOKEN_FORMS: [match: RegExp, ...triggers: string[]][] = [
  [/gh[pousr]_[\w.-]{20,}/, ...followedBy('ghp_ gho_ ghu_ ghs_ ghr_', IN_TOKEN)], // GitHub
  [/github_pat_\w{20,}/, 'github_pat_'],
  [/glpat-[\w-]{20,}/, 'glpat-'], // GitLab
  [/hf_[A-Za-z0-9]{30,}/, 'hf_'], // Hugging Face
  [/nvapi-[\w-]{20,}/, 'nvapi-'], // NVIDIA NGC
  [/(?:AKIA|ASIA)[A-Z0-9]{16}\b/, ...followedBy('AKIA ASIA', IN_TOKEN)], // AWS
  [/AIza[\w-]{35}/, ...followedBy('AIza', IN_TOKEN)], // Google
  [/ya29\.[\w-]{20,}/, 'ya29.'],
  [/xox[abeprs]-[\w-]{10,}/, ...followedBy('xoxa xoxb xoxe xoxp xoxr xoxs', '-')], // Slack
  [/hooks\.slack\.com\/services\/[\w/]+/, 'hooks.slack'],
  [/sk-[\w-]{32,}/, 'k-'], // OpenAI, Anthropic
  [/[sr]k_live_\w{16,}/, 'k_live_'], // Stripe
  [/npm_[A-Za-z0-9]{30,}/, ...followedBy('npm_', IN_TOKEN)],
  [/pypi-[\w-]{50,}/, 'pypi-'],
  [/dckr_pat_[\w-]{20,}/, 'dckr_pat_'], // Docker Hub
  [/AGE-SECRET-KEY-[\w-]{20,}/, 'AGE-SECRET'],
  [/(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/, 'yJ'], // JSON Web Token
];

export const PRIVATE_KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
export const LONGEST_PRIVATE_KEY = 16_384;
/** To its END line; where that is missing, as far as the text could be a key. */
const PRIVATE_KEY = new RegExp(
  `${PRIVATE_KEY_START.source}(?:(?:(?!-----BEGIN)[^]){0,${LONGEST_PRIVATE_KEY}}?-----END [A-Z ]{1,40}-----|(?:(?:\\s|\\\\n){0,8}[A-Za-z0-9+/=]{16,}){0,300})`,
  'g',
);

/** Not a reference to a variable or an expression, and not what has been masked already. */
const VALUE = String.raw`(?!["']?\$[{(]|"\$|["']?\*{3}\W?(?:\s|$))(?:"[^"\n]{4,2000}"|'[^'\n]{4,2000}'|[^\s"'$=][^\s"']{3,})`;
/** The other arguments of one command, which may go on over several lines. */
const ARGUMENTS = String.raw`(?:[^\n;&|]|(?<=\\)\n){0,300}?\s`;
/** Keys that find things and guard nothing. */
const LOOKUP_KEY = /(?:CACHE|DISPATCH|HASH|PRIMARY|PUBLIC|SORT)_KEY/;

const shape = (triggers: string[], source: string, flags = '', when?: Shape['when']): Shape => ({
  triggers,
  match: new RegExp(source, `g${flags}`),
  when,
});

/** How the name of a secret ends, with what may follow it in a setting or an option. */
const SECRET_NAMES = followedBy(
  `token secret secrets password passwd passphrase credential credentials _pat _pass _auth _cookie _dsn _webhook _jwt _pwd
  _key -key apikey accesskey accountkey privatekey secretkey licensekey`,
  `=:_ "'`,
);

const nameIn = (introduction: string): string => /^[\w-]*/.exec(introduction)?.[0] ?? '';
/** After a colon may come the next field of a message, or a test's result. */
const isNoField = (value: string): boolean => couldBeSecret(value) && !/:$|^(?:PASSED|FAILED|SKIPPED)$/i.test(value);

const IN_URLS: Shape[] = [
  // A password may hold an @, and a line that its program cut may end before the host.
  { triggers: ['@'], match: /(:\/\/)[^\s/]{1,2000}(?=@)/g },
  { triggers: ['…'], match: /(:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,2000}(?=…)/g },
  // It may hold a slash too. What follows a port or a drive is a path, and an image's digest has an @ of its own.
  {
    triggers: ['@'],
    match: /((?<!file):\/\/)[^\s/:@[]{0,200}:(?!\d{1,5}\/)(?:(?!:\/\/)[^\s"']){1,2000}(?=@(?!sha256:))/g,
  },
  {
    triggers: followedBy('?sig &sig signature ?key &key _key token', '='),
    match: /([?&](?:sig|signature|key|token|access_token|api_key|X-Amz-Signature|X-Amz-Security-Token)=)[^\s&"']+/gi,
  },
  // A conda channel follows its token. A forum's topic has a number there.
  { triggers: ['/t/'], match: /(:\/\/[^\s/]{1,200}(?:\/[\w.-]{1,50}){0,3}?\/t\/)[\w-]{8,200}(?=\/[A-Za-z_])/g },
];

const IN_HEADERS: Shape[] = [
  {
    triggers: ['authorization', 'bearer '],
    match: /(authorization["']?: ?["']?(?:(?:bearer|basic|token) )?|\bbearer (?=[^\s"']{20}))[^\s"']{8,}/gi,
  },
  shape(
    followedBy('-api -key -auth -secret -token', `:"'`),
    String.raw`((?:\bX(?:-[a-z]{1,20}){0,4}-(?:Api|Key|Auth|Secret)|[a-z]-Token)["']?: ?["']?)(?![$*])[^\s"']{8,}`,
    'i',
  ),
  shape(
    ['-H', '--header'],
    String.raw`(\s(?:-H ?|--header[ =])["'][\w-]{1,60}: ?(?:\w{1,20} )?)[^\s"']{8,}`,
    '',
    looksRandom,
  ),
  shape(['cookie: '], String.raw`(\bCookie: )[^\s"'=]{1,100}=[^\n"']{8,}`, 'i'),
];

const IN_SETTINGS: Shape[] = [
  // NAME=value and NAME: value as environments are printed. Upper case only, since "token: ..." is ordinary output.
  shape(SECRET_NAMES, String.raw`(${SECRET_WORD}["']?(?:=|: ))(?!(?:true|false|\d{1,5})\b)${VALUE}`),
  shape(
    SECRET_NAMES,
    String.raw`(\b[A-Z][A-Z\d_]{0,60}_(?:${SHORT_SECRET_WORD}|PWD)["']?(?:=|: ))${VALUE}`,
    '',
    (value, introduction) =>
      !LOOKUP_KEY.test(introduction) && (introduction.endsWith('=') ? couldBeSecret(value) : isUnusual(value)),
  ),
  shape(
    SECRET_NAMES,
    String.raw`((?:password|passwd|secret|api[_-]?key|(?:access|auth|hf)_token)(?:=|["']: ?))(?!None\b)${VALUE}`,
    'i',
  ),
  shape(SECRET_NAMES, `((?:password|passwd|passphrase|api[_-]?key): +)${VALUE}`, 'i', isNoField),
  // Any other name with such a word, in any case and with spaces as in an INI file, needs a value that looks the part.
  shape(
    SECRET_NAMES,
    String.raw`((?:${SECRET_WORD}|_(?:PASS|PWD|PAT|AUTH))(?:_[a-z\d]{1,20}){0,3}["']?(?: ?= ?|: +))${VALUE}`,
    'i',
    (value, introduction) => looksSecret(nameIn(introduction), value) && looksRandom(value),
  ),
];

const IN_COMMANDS: Shape[] = [
  { triggers: ['add-mask'], match: /(::add-mask::|##\[add-mask\])[^\r\n]+/gi },
  shape(SECRET_NAMES, `(--(?:[a-z]{1,20}[_-]){0,3}${SECRET_WORD}[= ])(?!-)${VALUE}`, 'i'),
  // One letter means a password only to some programs: `docker run -u 0:0 -p 80:80` has none.
  shape(
    followedBy('curl', ' \t\r\n'),
    String.raw`(\bcurl(?=[ \t\r\n])${ARGUMENTS}(?:-[a-zA-Z]{0,6}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,200}:)(?![$*])[^\s"']+`,
  ),
  shape(['login', 'sshpass'], String.raw`((?:\slogin|\bsshpass)(?=\s)${ARGUMENTS}-p[ =]?)${VALUE}`),
  shape(['login'], String.raw`(\slogin(?: --[a-z-]{1,20}){0,3} )[\w+/=-]{16,}(?![^\s"'])`, '', looksRandom),
];

export const SHAPES: Shape[] = [
  ...TOKEN_FORMS.map(([{ source }, ...triggers]) => shape(triggers, `(?<![A-Za-z0-9])${source}`)),
  { triggers: ['PRIVATE KEY'], match: PRIVATE_KEY },
  ...IN_URLS,
  ...IN_HEADERS,
  ...IN_COMMANDS,
  ...IN_SETTINGS,
];

/** Evidence is single lines, so one from the middle of a key comes without its BEGIN. It has no trigger but its length. */
export const LINE_OF_KEY: Omit<Shape, 'triggers'> = {
  match: /(^|[\r\n])[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?(?![^\r\n])/g,
  when: (line) => /[g-z]/.test(line) && /[G-Z]/.test(line) && looksRandom(line),
};
