import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  TriggerFinder
} from "./shared-system-trigger-finder.js";

// src/redact/values.ts
var SECRET_WORD = "(?:TOKEN|SECRET|SECRETS|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|(?:API|ACCESS|ACCOUNT|PRIVATE|SECRET|LICENSE)[_-]?KEY)";
var SHORT_SECRET_WORD = "(?:KEY|PAT|PASS|AUTH|COOKIE|DSN|WEBHOOK|JWT)";
var SECRET_NAME = new RegExp(`${SECRET_WORD}(?:$|_)|(?:^|_)${SHORT_SECRET_WORD}(?:$|_)|_PWD$`, "i");
var NAME_OF_A_SETTING = /_(?:FILE|PATH|DIR|SOCK|TOKEN_ID|TYPE|MODE|TIMEOUT)$/i;
var VALUE_OF_A_SETTING = /^(?:true|false|none|null|auto|enabled|disabled|default|\d{1,5}|.{0,3})$/i;
var PLACEHOLDER = /^(?:tests?|testing|dummy|fake|mock|empty|unset|unused|example|placeholder)$/i;
function couldBeSecret(value) {
  return !VALUE_OF_A_SETTING.test(value) && !PLACEHOLDER.test(value);
}
function looksSecret(name, value) {
  return SECRET_NAME.test(name) && !NAME_OF_A_SETTING.test(name) && couldBeSecret(value);
}
var RUN = /[A-Za-z0-9+]{8,}/g;
var SYLLABLE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|\+/g;
var LONGEST_SYLLABLE = 19;
function looksRandom(word) {
  return (word.match(RUN) ?? []).some((run) => {
    if (/^0x[0-9a-f]{1,16}$/i.test(run)) return false;
    const syllables = run.match(SYLLABLE) ?? [];
    if (/^[0-9a-f]{16,}$/i.test(run) || syllables.some(({ length }) => length > LONGEST_SYLLABLE)) return true;
    return syllables.length >= 4 && run.length / syllables.length < (run.length < 20 ? 3 : 4);
  });
}
var SHORTEST_PHRASE = 12;
var USUAL_WORD = /^--?[a-z][a-z\d-]*$|^[A-Za-z]+$|^(?=.*[/._:])[\w/.:*[\]~+-]+$/;
function isUnusual(word) {
  return looksRandom(word) || word.length >= SHORTEST_PHRASE && !USUAL_WORD.test(word);
}
function wordsOf(text) {
  return text.match(/(?:\$\w+)|[^\s"'`\\;&|<>(){},=]+/g) ?? [];
}

// src/redact/shapes.ts
var followedBy = (words, characters) => words.split(/\s+/).flatMap((word) => [...characters].map((next) => word + next));
var IN_TOKEN = "abcdefghijklmnopqrstuvwxyz0123456789_.-";
var TOKEN_FORMS = [
  [/gh[pousr]_[\w.-]{20,}/, ...followedBy("ghp_ gho_ ghu_ ghs_ ghr_", IN_TOKEN)],
  // GitHub
  [/github_pat_\w{20,}/, "github_pat_"],
  [/glpat-[\w-]{20,}/, "glpat-"],
  // GitLab
  [/hf_[A-Za-z0-9]{30,}/, "hf_"],
  // Hugging Face
  [/nvapi-[\w-]{20,}/, "nvapi-"],
  // NVIDIA NGC
  [/(?:AKIA|ASIA)[A-Z0-9]{16}\b/, ...followedBy("AKIA ASIA", IN_TOKEN)],
  // AWS
  [/AIza[\w-]{35}/, ...followedBy("AIza", IN_TOKEN)],
  // Google
  [/ya29\.[\w-]{20,}/, "ya29."],
  [/xox[abeprs]-[\w-]{10,}/, ...followedBy("xoxa xoxb xoxe xoxp xoxr xoxs", "-")],
  // Slack
  [/hooks\.slack\.com\/services\/[\w/]+/, "hooks.slack"],
  [/sk-[\w-]{32,}/, "k-"],
  // OpenAI, Anthropic
  [/[sr]k_live_\w{16,}/, "k_live_"],
  // Stripe
  [/npm_[A-Za-z0-9]{30,}/, ...followedBy("npm_", IN_TOKEN)],
  [/pypi-[\w-]{50,}/, "pypi-"],
  [/dckr_pat_[\w-]{20,}/, "dckr_pat_"],
  // Docker Hub
  [/AGE-SECRET-KEY-[\w-]{20,}/, "AGE-SECRET"],
  [/(?<![_-])eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?/, "yJ"]
  // JSON Web Token
];
var PRIVATE_KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
var LONGEST_PRIVATE_KEY = 16384;
var PRIVATE_KEY = new RegExp(
  `${PRIVATE_KEY_START.source}(?:(?:(?!-----BEGIN)[^]){0,${LONGEST_PRIVATE_KEY}}?-----END [A-Z ]{1,40}-----|(?:(?:\\s|\\\\n){0,8}[A-Za-z0-9+/=]{16,}){0,300})`,
  "g"
);
var VALUE = String.raw`(?!["']?\$[{(]|"\$|["']?\*{3}\W?(?:\s|$))(?:"[^"\n]{4,2000}"|'[^'\n]{4,2000}'|[^\s"'$=][^\s"']{3,})`;
var ARGUMENTS = String.raw`(?:[^\n;&|]|(?<=\\)\n){0,300}?\s`;
var LOOKUP_KEY = /(?:CACHE|DISPATCH|HASH|PRIMARY|PUBLIC|SORT)_KEY/;
var shape = (triggers, source, flags = "", when) => ({
  triggers,
  match: new RegExp(source, `g${flags}`),
  when
});
var SECRET_NAMES = followedBy(
  `token secret secrets password passwd passphrase credential credentials _pat _pass _auth _cookie _dsn _webhook _jwt _pwd
  _key -key apikey accesskey accountkey privatekey secretkey licensekey`,
  `=:_ "'`
);
var nameIn = (introduction) => /^[\w-]*/.exec(introduction)?.[0] ?? "";
var isNoField = (value) => couldBeSecret(value) && !/:$|^(?:PASSED|FAILED|SKIPPED)$/i.test(value);
var IN_URLS = [
  // A password may hold an @, and a line that its program cut may end before the host.
  { triggers: ["@"], match: /(:\/\/)[^\s/]{1,2000}(?=@)/g },
  { triggers: ["\u2026"], match: /(:\/\/[^\s/:@]{1,200}:)[^\s/@]{1,2000}(?=…)/g },
  // It may hold a slash too. What follows a port or a drive is a path, and an image's digest has an @ of its own.
  {
    triggers: ["@"],
    match: /((?<!file):\/\/)[^\s/:@[]{0,200}:(?!\d{1,5}\/)(?:(?!:\/\/)[^\s"']){1,2000}(?=@(?!sha256:))/g
  },
  {
    triggers: followedBy("?sig &sig signature ?key &key _key token", "="),
    match: /([?&](?:sig|signature|key|token|access_token|api_key|X-Amz-Signature|X-Amz-Security-Token)=)[^\s&"']+/gi
  },
  // A conda channel follows its token. A forum's topic has a number there.
  { triggers: ["/t/"], match: /(:\/\/[^\s/]{1,200}(?:\/[\w.-]{1,50}){0,3}?\/t\/)[\w-]{8,200}(?=\/[A-Za-z_])/g }
];
var IN_HEADERS = [
  {
    triggers: ["authorization", "bearer "],
    match: /(authorization["']?: ?["']?(?:(?:bearer|basic|token) )?|\bbearer (?=[^\s"']{20}))[^\s"']{8,}/gi
  },
  shape(
    followedBy("-api -key -auth -secret -token", `:"'`),
    String.raw`((?:\bX(?:-[a-z]{1,20}){0,4}-(?:Api|Key|Auth|Secret)|[a-z]-Token)["']?: ?["']?)(?![$*])[^\s"']{8,}`,
    "i"
  ),
  shape(
    ["-H", "--header"],
    String.raw`(\s(?:-H ?|--header[ =])["'][\w-]{1,60}: ?(?:\w{1,20} )?)[^\s"']{8,}`,
    "",
    looksRandom
  ),
  shape(["cookie: "], String.raw`(\bCookie: )[^\s"'=]{1,100}=[^\n"']{8,}`, "i")
];
var IN_SETTINGS = [
  // NAME=value and NAME: value as environments are printed. Upper case only, since "token: ..." is ordinary output.
  shape(SECRET_NAMES, String.raw`(${SECRET_WORD}["']?(?:=|: ))(?!(?:true|false|\d{1,5})\b)${VALUE}`),
  shape(
    SECRET_NAMES,
    String.raw`(\b[A-Z][A-Z\d_]{0,60}_(?:${SHORT_SECRET_WORD}|PWD)["']?(?:=|: ))${VALUE}`,
    "",
    (value, introduction) => !LOOKUP_KEY.test(introduction) && (introduction.endsWith("=") ? couldBeSecret(value) : isUnusual(value))
  ),
  shape(
    SECRET_NAMES,
    String.raw`((?:password|passwd|secret|api[_-]?key|(?:access|auth|hf)_token)(?:=|["']: ?))(?!None\b)${VALUE}`,
    "i"
  ),
  shape(SECRET_NAMES, `((?:password|passwd|passphrase|api[_-]?key): +)${VALUE}`, "i", isNoField),
  // Any other name with such a word, in any case and with spaces as in an INI file, needs a value that looks the part.
  shape(
    SECRET_NAMES,
    String.raw`((?:${SECRET_WORD}|_(?:PASS|PWD|PAT|AUTH))(?:_[a-z\d]{1,20}){0,3}["']?(?: ?= ?|: +))${VALUE}`,
    "i",
    (value, introduction) => looksSecret(nameIn(introduction), value) && looksRandom(value)
  )
];
var IN_COMMANDS = [
  { triggers: ["add-mask"], match: /(::add-mask::|##\[add-mask\])[^\r\n]+/gi },
  shape(SECRET_NAMES, `(--(?:[a-z]{1,20}[_-]){0,3}${SECRET_WORD}[= ])(?!-)${VALUE}`, "i"),
  // One letter means a password only to some programs: `docker run -u 0:0 -p 80:80` has none.
  shape(
    followedBy("curl", " 	\r\n"),
    String.raw`(\bcurl(?=[ \t\r\n])${ARGUMENTS}(?:-[a-zA-Z]{0,6}[uU] ?|--(?:proxy-)?user[ =])["']?[^\s:"']{0,200}:)(?![$*])[^\s"']+`
  ),
  shape(["login", "sshpass"], String.raw`((?:\slogin|\bsshpass)(?=\s)${ARGUMENTS}-p[ =]?)${VALUE}`),
  shape(["login"], String.raw`(\slogin(?: --[a-z-]{1,20}){0,3} )[\w+/=-]{16,}(?![^\s"'])`, "", looksRandom)
];
var SHAPES = [
  ...TOKEN_FORMS.map(([{ source }, ...triggers]) => shape(triggers, `(?<![A-Za-z0-9])${source}`)),
  { triggers: ["PRIVATE KEY"], match: PRIVATE_KEY },
  ...IN_URLS,
  ...IN_HEADERS,
  ...IN_COMMANDS,
  ...IN_SETTINGS
];
var LINE_OF_KEY = {
  match: /(^|[\r\n])[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?(?![^\r\n])/g,
  when: (line) => /[g-z]/.test(line) && /[G-Z]/.test(line) && looksRandom(line)
};

// src/redact/shaped-secrets.ts
var IS_BASE64 = Uint8Array.from(
  { length: 256 },
  (_, byte) => Number(/[A-Za-z0-9+/]/.test(String.fromCharCode(byte)))
);
function hasBase64Run(bytes, length) {
  for (let start = 0; start + length <= bytes.length; ) {
    let at = start + length - 1;
    while (at >= start && IS_BASE64[bytes[at]]) at--;
    if (at < start) return true;
    start = at + 1;
  }
  return false;
}
function holds(text, literal) {
  const offset = Math.max(0, literal.search(/[A-Z]/));
  const end = literal.slice(offset);
  let at = text.indexOf(end, offset);
  while (at >= 0 && !text.startsWith(literal, at - offset)) at = text.indexOf(end, at + 1);
  return at >= 0;
}
var TRIGGERS = [...new Set(SHAPES.map(({ triggers }) => triggers))].flatMap(
  (list) => list.map((text) => ({ text, value: list }))
);
var SHORT_TRIGGERS = TRIGGERS.filter(({ text }) => text.length < 5);
var reused = Buffer.allocUnsafe(1 << 17);
var finder;
function shapesTriggeredBy(text) {
  finder ??= new TriggerFinder(TRIGGERS.filter((trigger) => !SHORT_TRIGGERS.includes(trigger)));
  const bytes = text.length > reused.length ? Buffer.from(text, "latin1") : reused.subarray(0, reused.write(text, "latin1"));
  const found = finder.valuesIn(bytes);
  for (const short of SHORT_TRIGGERS) if (holds(text, short.text)) found.add(short.value);
  return [...SHAPES.filter(({ triggers }) => found.has(triggers)), ...hasBase64Run(bytes, 64) ? [LINE_OF_KEY] : []];
}
function shapedSecretsIn(text) {
  const found = [];
  for (const { match, when } of shapesTriggeredBy(text)) {
    for (const { 0: whole, 1: introduction = "", index } of text.matchAll(match)) {
      if (when?.(whole.slice(introduction.length).replace(/^["']|["']$/g, ""), introduction) === false) continue;
      found.push({ introducedAt: index, start: index + introduction.length, end: index + whole.length });
    }
  }
  return found;
}
var withIntroduction = ({ introducedAt, end }) => ({ start: introducedAt, end });

// src/redact/spans.ts
var MASK = "***";
var SHORTEST_PIECE = 4;
function merged(spans) {
  const result = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}
function masked(text, spans) {
  let result = "";
  let position = 0;
  for (const { start, end } of merged(spans)) {
    result += text.slice(position, start) + MASK;
    position = end;
  }
  return result + text.slice(position);
}
function spanAcross(spans, position) {
  return merged(spans).find(({ start, end }) => start < position && position < end);
}
function occurrencesOf(wanted, text) {
  return [...wholeOccurrencesOf(wanted, text), ...remnantsOf(wanted, text)];
}
function wholeOccurrencesOf(wanted, text) {
  const spans = [];
  for (const one of wanted) {
    for (let start = text.indexOf(one); start >= 0; start = text.indexOf(one, start + one.length)) {
      spans.push({ start, end: start + one.length });
    }
  }
  return spans;
}
function remnantsOf(wanted, text) {
  const spans = [];
  if (!text.includes("\u2026")) return spans;
  let start = 0;
  for (const piece of text.split("\u2026")) {
    const end = start + piece.length;
    const [followsCut, precedesCut] = [start > 0, end < text.length];
    for (const one of piece.length < SHORTEST_PIECE ? [] : wanted) {
      const head = precedesCut ? overlap(piece, one) : 0;
      const tail = followsCut ? overlap(one, piece) : 0;
      if (head > 0) spans.push({ start: end - head, end });
      if (tail > 0) spans.push({ start, end: start + tail });
    }
    start = end + 1;
  }
  return spans;
}
function overlap(first, second) {
  const opening = second.slice(0, SHORTEST_PIECE);
  if (opening.length < SHORTEST_PIECE) return 0;
  for (let at = first.indexOf(opening, first.length - second.length); at >= 0; at = first.indexOf(opening, at + 1)) {
    if (second.startsWith(first.slice(at))) return first.length - at;
  }
  return 0;
}

export {
  couldBeSecret,
  looksSecret,
  looksRandom,
  isUnusual,
  wordsOf,
  PRIVATE_KEY_START,
  LONGEST_PRIVATE_KEY,
  holds,
  shapedSecretsIn,
  withIntroduction,
  SHORTEST_PIECE,
  masked,
  spanAcross,
  occurrencesOf
};
