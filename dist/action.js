import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);
import {
  DEFAULT_RULES_PATH,
  parseRules
} from "./shared-rules-default-path.js";
import {
  Context,
  EVENTS_OF_A_BRANCH,
  Postponed,
  commentDataSchema,
  connect,
  digest,
  download,
  emptyReport,
  explain,
  fetchRun,
  fingerprint,
  groupBugs,
  ifPossible,
  isOutage,
  isRateLimit,
  listJobs,
  mergeEntries,
  readRun,
  reportOfRun,
  require_tunnel,
  require_undici,
  runUrl,
  statusOf,
  stepDigest,
  strengthOf,
  workflowFile
} from "./shared-github-artifacts-download.js";
import {
  array,
  findingSchema,
  int,
  object,
  optional,
  pick,
  signatureSchema,
  string
} from "./shared-report-finding.js";
import {
  FULL_DETAIL,
  LONGEST_BODY,
  bullets,
  cell,
  code,
  createRedactor,
  dotted,
  evidenceLines,
  filesSection,
  findingBody,
  findingHeading,
  fitted,
  folded,
  inert,
  inertJson,
  link,
  machineSection,
  paragraphs,
  prose,
  renderMarkdown,
  renderTerminal
} from "./shared-redact-redactor.js";
import "./shared-p-limit-index.js";
import {
  capped
} from "./shared-analyze-analyze.js";
import {
  decodeText
} from "./shared-files-formats.js";
import {
  fitsWildcard
} from "./shared-diagnose-reproduce-command.js";
import "./shared-shlex-shlex.js";
import "./shared-system-attempt.js";
import {
  clip,
  firstOf,
  plural
} from "./shared-render-words.js";
import "./shared-knowledge-remedies-conditions.js";
import {
  UsageError,
  describeFailure,
  messageOf
} from "./shared-system-errors.js";
import {
  __toESM
} from "./shared-runtime.js";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row2) => {
      const cells = row2.map((cell2) => {
        if (typeof cell2 === "string") {
          return this.wrap("td", cell2);
        }
        const { header, data, colspan, rowspan } = cell2;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
function saveState(name, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
  }
  issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}

// src/action/announce.ts
import { appendFile as appendFile2 } from "node:fs/promises";

// src/github/surroundings.ts
var JOBS_IN_LINE = 3;
var MOST_JOBS = 100;
function surroundingsOf(bug, repositoryUrl, detail, allJobs = []) {
  const { job, verdicts } = bug.sightings[0].report;
  const changedFile = verdicts?.[bug.finding.signature]?.changedFile;
  const path = changedFile ?? sourcePathOf(job, bug.finding.location?.file);
  const jobs = [...new Set(bug.sightings.map(({ report }) => report.job))];
  const links = jobs.map(({ name, url }) => link(code(name, 100), url));
  const isLong = jobs.length > JOBS_IN_LINE;
  return {
    verdict: verdictOf(bug),
    jobs: [isLong ? plural(jobs.length, "job") : links.join(", "), sharedBy(jobs, allJobs)].filter(Boolean).join(", "),
    source: path ? { path, url: blobUrl(repositoryUrl, job.sha, path), changed: Boolean(changedFile) } : void 0,
    footer: paragraphs(
      isLong && folded("Jobs", bullets(firstOf(links, Math.min(MOST_JOBS, detail.items * 5 + 5)))),
      machineSection(bug.sightings[0].report, detail),
      filesSection(bug.sightings[0].report, detail),
      `<sub>${dotted(`Commit ${code(job.sha.slice(0, 7))}`, job.artifactUrl && link("Artifact", job.artifactUrl), `Signature ${code(bug.finding.signature)}`)}</sub>`
    )
  };
}
function sourcePathOf({ sourcePaths = {} }, file) {
  const path = file !== void 0 && Object.hasOwn(sourcePaths, file) ? sourcePaths[file] : void 0;
  return path?.split("/").includes("..") ? void 0 : path;
}
function blobUrl(repositoryUrl, sha, path) {
  const encoded = Buffer.from(path).toString().split("/").map(encodeURIComponent);
  return `${repositoryUrl}/blob/${sha}/${encoded.join("/")}`;
}
function verdictOf({ finding, sightings: sightings2 }) {
  if (finding.retryable) {
    const runners = [...new Set(sightings2.flatMap(({ report }) => report.job.runner ?? []))].map(
      (runner) => code(runner, 80)
    );
    return `**The machine's fault: retry the job**${runners.length > 0 ? ` (it ran on ${firstOf(runners, 3).join(", ")})` : ""}`;
  }
  const verdicts = sightings2.flatMap(({ report, finding: { signature } }) => report.verdicts?.[signature] ?? []);
  const [first] = verdicts;
  if (first?.issue) return matchOf(first.match, first.issue);
  const passed = verdicts.flatMap(({ passedOnBase }) => passedOnBase ?? []);
  if (passed[0]) {
    const all = sightings2.length === 1 ? "this job passes" : "these jobs pass";
    const who = passed.length === sightings2.length ? all : `${passed.length} of these jobs ${passed.length === 1 ? "passes" : "pass"}`;
    return `**New: ${who} on ${link(code(passed[0].branch, 80), passed[0].url)}**`;
  }
  return first?.match === "unmatched" ? "**No matching issue**" : void 0;
}
function matchOf(match, { number, url, runs, since, fixed }) {
  const issue2 = link(`#${number}`, url);
  if (match === "possibly")
    return `**Possibly ${issue2}** (only the test matches${fixed ? ", and that issue is closed" : ""})`;
  if (fixed) return `**Same as ${issue2}, which was closed as fixed** (this branch may lack the fix)`;
  return `**Known: ${issue2}**, seen in ${plural(runs, "run")} since ${prose(since)}`;
}
function sharedBy(jobs, allJobs) {
  const [first = [], ...others] = jobs.map(matrixValues);
  const shared = first.filter((value) => others.length > 0 && others.every((values) => values.includes(value)));
  const stems = new Set(jobs.map(({ jobName, name }) => splitName(jobName ?? name).stem));
  const legs = allJobs.map(splitName).filter(({ stem, values }) => stems.has(stem) && values.length > 0);
  const telling = shared.filter((value) => legs.some(({ values }) => !values.includes(value)));
  const shown = (values) => values.slice(0, 3).map((value) => code(value, 60)).join(" and ");
  if (telling.length > 0) return `only on ${shown(telling)}`;
  return legs.length === 0 && shared.length > 0 ? `all on ${shown(shared)}` : "";
}
function matrixValues({ matrix = {}, jobName, name }) {
  const named = splitName(jobName ?? name).values;
  return named.length > 0 ? named : Object.values(matrix);
}
function splitName(name) {
  const [open2, close] = [name.indexOf(" ("), name.lastIndexOf(")")];
  if (open2 < 0 || close < open2) return { stem: name, values: [] };
  return { stem: name.slice(0, open2) + name.slice(close + 1), values: name.slice(open2 + 2, close).split(", ") };
}

// src/action/announce.ts
var LONGEST_ANNOTATION = 4e3;
function setDiagnosisOutputs(findings, certain) {
  const [first] = findings;
  setOutput("crashed", first || certain ? Boolean(first) : "");
  setOutput("kind", first?.kind ?? "");
  setOutput("signature", first?.signature ?? "");
  setOutput("retryable", findings.length > 0 && findings.every(({ retryable }) => retryable));
}
function setLinkOutputs({ commentUrl, bugs }) {
  setOutput("comment-url", commentUrl ?? "");
  setOutput("issue-url", bugs.find(({ issue: issue2 }) => issue2)?.issue?.url ?? "");
}
async function writeSummary(report, { bugs }, repositoryUrl) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  const markdown = renderMarkdown(report, (finding) => {
    const bug = bugs.find(({ sightings: sightings2 }) => sightings2.some((seen) => seen.finding.signature === finding.signature));
    if (!bug) return {};
    const around = surroundingsOf(bug, repositoryUrl, { ...FULL_DETAIL, items: 0 });
    return {
      ...around,
      verdict: around.verdict ?? (bug.issue && `**Tracked in ${link(`#${bug.issue.number}`, bug.issue.url)}**`)
    };
  });
  if (file) await appendFile2(file, `
${markdown}`);
}
function warnOnce(troubles, redactor2) {
  if (troubles.length === 0) return;
  warning(clip(inert(redactor2.redact([...new Set(troubles)].join("\n"))), LONGEST_ANNOTATION), { title: "gpu-triage" });
}

// node_modules/@actions/github/lib/github.js
var context = new Context();

// src/system/once.ts
function once(work) {
  let result;
  return () => {
    result ??= work();
    return result;
  };
}

// src/report/source-path.ts
import { posix } from "node:path";
function findSourcePath(file, repositoryPaths) {
  const wanted = posix.normalize(file.replaceAll("\\", "/")).replace(/^(?:\.\.\/)+/, "");
  const isAbsolute = /^(?:\/|[a-z]:\/)/i.test(wanted);
  const enclosed = repositoryPaths.filter(
    (path) => wanted === path || wanted.endsWith(`/${path}`) && (!isAbsolute || path.includes("/"))
  );
  if (enclosed.length > 0) return enclosed.reduce((a, b) => b.length > a.length ? b : a);
  const enclosing = isAbsolute ? [] : repositoryPaths.filter((path) => path.endsWith(`/${wanted}`));
  return enclosing.length === 1 ? enclosing[0] : void 0;
}

// src/github/issues/closed.ts
var LONGEST_CHAIN = 5;
var DUPLICATE_COMMENT = /^Duplicate of #(\d+)/im;
var MAINTAINERS = /* @__PURE__ */ new Set(["OWNER", "MEMBER", "COLLABORATOR"]);
var ORIGINAL_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { duplicateOf { number repository { nameWithOwner } } } }
}`;
async function standingOf(tracker, start) {
  let issue2 = start;
  for (let hops = 0; issue2.closed && hops < LONGEST_CHAIN; hops++) {
    const number = await originalOf(tracker, issue2);
    if (!number) return { issue: issue2, closedAsFixed: issue2.closed.reason === "completed" };
    const original = await ifPossible(tracker.fetch(number));
    if (!original) break;
    issue2 = original;
  }
  return { issue: issue2, closedAsFixed: false };
}
async function originalOf({ github: { api }, repository }, { number, closed, comments }) {
  if (closed?.reason === "duplicate") {
    const answer = await ifPossible(api.graphql(ORIGINAL_QUERY, { ...repository, number }));
    const original = answer?.repository?.issue?.duplicateOf;
    const here = `${repository.owner}/${repository.repo}`.toLowerCase();
    if (original?.repository.nameWithOwner.toLowerCase() === here) return original.number;
  }
  if (comments === 0) return void 0;
  const all = await ifPossible(
    api.paginate(api.issues.listComments, { ...repository, issue_number: number, per_page: 100 })
  );
  const mark = all?.findLast(
    ({ body, author_association: role }) => MAINTAINERS.has(role ?? "") && DUPLICATE_COMMENT.test(body ?? "")
  );
  return Number(DUPLICATE_COMMENT.exec(mark?.body ?? "")?.[1]) || void 0;
}
async function cameAfterFix({ github: { api }, repository }, issue2, run) {
  const events = await ifPossible(
    api.paginate(api.issues.listEvents, { ...repository, issue_number: issue2.number, per_page: 100 })
  );
  const fix = events?.findLast(({ event }) => event === "closed")?.commit_id;
  const comparison = fix ? await ifPossible(
    api.repos.compareCommitsWithBasehead({ ...run.repository, basehead: `${fix}...${run.sha}`, per_page: 1 })
  ) : void 0;
  if (comparison) return comparison.data.status === "ahead" || comparison.data.status === "identical";
  const { data } = await api.repos.getCommit({ ...run.repository, ref: run.sha, per_page: 1 });
  return Date.parse(data.commit.committer?.date ?? "") > Date.parse(issue2.closed?.at ?? "");
}

// src/github/issues/match.ts
var BASIS_OF = { code: "code", test: "test", none: "kind" };
function matchIssues({ finding, machine }, issues) {
  const rank = ({ exact, belongs, basis }) => Number(exact) * 4 + Number(belongs) * 2 + Number(basis === "code");
  return issues.flatMap((issue2) => {
    const likeness = machine || issue2.record.machine ? sameMachine(machine, issue2.record) : likenessOf(finding, issue2.record);
    return likeness ? [{ issue: issue2, ...likeness }] : [];
  }).sort((a, b) => rank(b) - rank(a) || a.issue.number - b.issue.number);
}
function sameMachine(machine, record) {
  return machine === record.machine ? { basis: "kind", belongs: true, exact: true } : void 0;
}
function likenessOf(finding, { signatures, best }) {
  if (signatures.includes(finding.signature)) return { basis: BASIS_OF[finding.identity], belongs: true, exact: true };
  const weaker = best.aliases.includes(finding.signature) ? finding : finding.aliases.includes(best.signature) ? best : void 0;
  if (weaker && weaker.identity !== "none") return { basis: weaker.identity, belongs: true, exact: false };
  const isSameTest = finding.testSignature !== void 0 && finding.testSignature === best.testSignature;
  const areOtherKernels = Boolean(finding.kernel && best.kernel);
  return isSameTest && !areOtherKernels ? { basis: "test", belongs: false, exact: false } : void 0;
}

// src/github/comment/judge.ts
var RECENT_MS = 14 * 24 * 36e5;
var MOST_BASE_RUNS = 3;
function createJudge(github, run, pull, tracker) {
  const { api } = github;
  const issues = once(() => ifPossible(tracker.issues()));
  const changedFiles = once(async () => {
    const query = { ...run.repository, pull_number: pull.number, per_page: 100 };
    return await ifPossible(
      api.paginate(api.pulls.listFiles, query, ({ data }) => data.map(({ filename }) => filename))
    ) ?? [];
  });
  const baseRuns = once(async () => {
    const query = {
      ...run.repository,
      workflow_id: workflowFile(run),
      branch: pull.baseBranch,
      status: "completed"
    };
    const runs = pull.baseBranch ? await ifPossible(api.actions.listWorkflowRuns(query)) : void 0;
    return (runs?.data.workflow_runs ?? []).filter(
      ({ event, created_at }) => EVENTS_OF_A_BRANCH.has(event) && Date.now() - Date.parse(created_at) < RECENT_MS
    ).slice(0, MOST_BASE_RUNS).map(({ id, html_url: url }) => ({ url, jobs: once(() => ifPossible(listJobs(github, run.repository, id))) }));
  });
  async function passOnBase({ jobName, name }) {
    for (const { url, jobs } of await baseRuns()) {
      const listed = await jobs();
      if (!listed) return void 0;
      const conclusion = listed.find((job) => job.name === (jobName ?? name))?.conclusion;
      if (conclusion === "success" && pull.baseBranch) return { branch: pull.baseBranch, url };
      if (conclusion === "failure" || conclusion === "timed_out") return void 0;
    }
    return void 0;
  }
  async function matchOf2(finding) {
    const all = await issues();
    if (!all) return { match: "unchecked" };
    const [best] = matchIssues({ finding }, all).filter(({ basis }) => basis !== "kind");
    if (!best) return { match: "unmatched" };
    const { issue: issue2, closedAsFixed: fixed } = await standingOf(tracker, best.issue);
    const { count: runs, firstSeen: since } = best.issue.record;
    return {
      match: best.basis === "code" ? "known" : "possibly",
      issue: { number: issue2.number, url: issue2.url, runs, since, fixed }
    };
  }
  async function verdictOn(finding, job) {
    if (finding.retryable) return { match: "unchecked" };
    const match = await matchOf2(finding);
    const file = finding.location?.file;
    return {
      ...match,
      passedOnBase: match.issue ? void 0 : await passOnBase(job),
      changedFile: file && findSourcePath(job.sourcePaths?.[file] ?? file, await changedFiles())
    };
  }
  return async (entry) => {
    const verdicts = {};
    for (const finding of entry.findings) verdicts[finding.signature] = await verdictOn(finding, entry.job);
    return { ...entry, verdicts };
  };
}

// src/github/authors.ts
var JOB_TOKEN_LOGIN = "github-actions[bot]";
var logins = /* @__PURE__ */ new WeakMap();
async function isUs(github, author) {
  if (!author) return false;
  if (author.login === JOB_TOKEN_LOGIN) return true;
  if (!logins.has(github)) logins.set(github, await ownLogin(github));
  const login = logins.get(github);
  return login === void 0 ? author.type === "Bot" : author.login === login;
}
async function ownLogin({ api }) {
  try {
    return (await api.users.getAuthenticated()).data.login;
  } catch (error2) {
    if (isOutage(error2) || isRateLimit(error2)) throw error2;
    return (await ifPossible(api.graphql("{ viewer { login } }")))?.viewer?.login;
  }
}

// src/github/converge.ts
import { setTimeout as sleep } from "node:timers/promises";
var MOST_ROUNDS = 30;
var MOST_OUTAGES = 2;
var SETTLE_BEATS = 2;
async function converge({ beatMs }, round) {
  let previous;
  let outages = 0;
  for (let count = 0; count < MOST_ROUNDS; count++) {
    try {
      const { busy, state } = await round();
      if (!busy && (state === previous || state === "")) return;
      previous = state;
    } catch (error2) {
      if (!(error2 instanceof Postponed) && !(isOutage(error2) && ++outages <= MOST_OUTAGES)) throw error2;
      previous = void 0;
    }
    await sleep(SETTLE_BEATS * beatMs * (1 + Math.random()));
  }
  throw new Error("other jobs kept changing it. Publish once for the whole run with `mode: report`");
}

// src/github/stored.ts
import { brotliCompressSync, brotliDecompressSync, constants as constants3 } from "node:zlib";
var VERSION = 1;
var STORED = /<!-- gpu-triage:data v(\d+) ([A-Za-z0-9+/=]+) -->/;
var LARGEST_DATA = 16 << 20;
function store(data) {
  const json = JSON.stringify(
    data,
    (_, value) => typeof value === "string" ? clip(value, FULL_DETAIL.command) : value
  );
  const packed = brotliCompressSync(json, { params: { [constants3.BROTLI_PARAM_QUALITY]: 6 } });
  return `<!-- gpu-triage:data v${VERSION} ${packed.toString("base64")} -->`;
}
function load(body, schema) {
  const [, version, packed = ""] = STORED.exec(body) ?? [];
  if (Number(version) > VERSION) {
    throw new Error("a newer gpu-triage wrote it. Use the same version in all workflows");
  }
  try {
    const json = brotliDecompressSync(Buffer.from(packed, "base64"), { maxOutputLength: LARGEST_DATA });
    return schema.parse(JSON.parse(json.toString()));
  } catch {
    return void 0;
  }
}

// src/github/comment/trim.ts
var MOST_FINDINGS = 50;
var LONGEST_NAME = 300;
function trimEntries(entries, detail) {
  const isTight = detail !== FULL_DETAIL;
  const bySignature = /* @__PURE__ */ new Map();
  function trimmed(finding) {
    const repeat = isTight ? bySignature.get(finding.signature) : void 0;
    if (repeat) return { ...repeat, gpu: finding.gpu };
    const short = isTight && bySignature.size >= detail.findings ? outline(finding) : shortened(finding, detail);
    bySignature.set(finding.signature, short);
    return short;
  }
  return entries.map(({ machine, cores, leftOut, findings, ...entry }) => ({
    ...entry,
    findings: findings.slice(0, MOST_FINDINGS).map(trimmed),
    machine: isTight ? void 0 : machine,
    cores: isTight ? [] : cores.slice(0, detail.items),
    leftOut: isTight ? void 0 : leftOut?.slice(0, detail.items),
    warnings: []
  }));
}
function outline({ kind, title, signature, aliases, identity, retryable, gpu, location }) {
  const nothing = { frames: [], evidence: [], reproduce: { env: {} }, advice: [] };
  return { kind, title: clip(title, LONGEST_NAME), signature, aliases, identity, retryable, gpu, location, ...nothing };
}
function shortened(finding, detail) {
  const short = (text2) => clip(text2, detail.text);
  const { command, ...reproduce } = finding.reproduce;
  return {
    ...finding,
    title: clip(finding.title, LONGEST_NAME),
    kernel: finding.kernel && clip(finding.kernel, LONGEST_NAME),
    signatureParts: void 0,
    frames: finding.frames.slice(0, detail.frames).map((frame) => ({ ...frame, function: frame.function && short(frame.function) })),
    evidence: finding.evidence.slice(0, detail.evidence).map((evidence) => ({ ...evidence, text: short(evidence.text) })),
    advice: finding.advice.slice(0, detail.advice).map(short),
    reproduce: command && command.length <= detail.command ? finding.reproduce : reproduce
  };
}

// src/github/comment/body.ts
var MOST_IN_FULL = 5;
var MOST_LISTED = 30;
function commentMarker({ workflowPath }) {
  return `<!-- gpu-triage:comment ${digest(workflowPath)} -->`;
}
function commentBody(run, entries, allJobs) {
  let kept = entries;
  for (; ; ) {
    const remembered = kept;
    const body = fitted(
      (detail) => paragraphs(
        commentMarker(run),
        visibleText(run, entries, allJobs, detail),
        store({ entries: trimEntries(remembered, detail) })
      )
    );
    if (body.length <= LONGEST_BODY || kept.length === 0) return body;
    const byWorth = kept.toSorted((a, b) => Math.sign(a.findings.length) - Math.sign(b.findings.length));
    const dropped = new Set(byWorth.slice(0, Math.ceil(kept.length / 4)));
    kept = kept.filter((entry) => !dropped.has(entry));
  }
}
function visibleText(run, entries, allJobs, detail) {
  const crashes = entries.filter(({ findings }) => findings.length > 0);
  const latestSha = crashes.at(-1)?.job.sha;
  const current = groupBugs(crashes.filter(({ job }) => job.sha === latestSha));
  const older = groupBugs(crashes.filter(({ job }) => job.sha !== latestSha));
  const inFull = Math.min(detail.findings, MOST_IN_FULL);
  const listed = (items) => bullets(firstOf(items, Math.min(MOST_LISTED, detail.items * 3 + 10)));
  const ended = entries.filter(({ findings }) => findings.length === 0);
  if (current.length === 0) {
    const heading = ended.every(({ job }) => job.outcome === "passed") ? "Resolved: no more crashes" : "No more crashes, but a job still fails";
    return paragraphs(`### ${heading} in ${code(run.workflow, 100)}`, listed(ended.map(endedLine)));
  }
  const sections = current.slice(0, inFull).map((bug) => {
    const around = surroundingsOf(bug, run.repositoryUrl, detail, allJobs);
    return paragraphs(findingHeading(bug.finding), findingBody(bug.finding, detail, around));
  });
  return paragraphs(
    ...sections,
    current.length > inFull && `### Other crashes

${listed(current.slice(inFull).map(bugLine))}`,
    folded("Crashed at earlier commits, and not run since", listed(older.map(bugLine))),
    folded("No longer crashing", listed(ended.map(endedLine)))
  );
}
function bugLine({ finding, sightings: sightings2 }) {
  const jobs = sightings2.map(({ report: { job } }) => link(code(job.name, 100), job.url));
  return `${prose(finding.title, 160)}, in ${firstOf(jobs, 2).join(", ")}`;
}
function endedLine({ job, earlier = [] }) {
  const news = job.outcome === "passed" ? "passed" : "failed without a crash";
  const titles = earlier.map((title) => prose(title, 160)).join("; ");
  return `${link(code(job.name, 100), job.url)} ${news} at ${code(job.sha.slice(0, 7))}. Earlier: ${titles}`;
}

// src/github/comment/sync.ts
async function syncComment(github, run, update) {
  const { issues } = github.api;
  let { beforeWriting } = update;
  let known = [];
  let url;
  let hasLetOthersGoFirst = false;
  await converge(github, async () => {
    const [comment, ...duplicates] = await ownComments(github, run, update.pullNumber);
    const stored = comment?.entries ?? [];
    url = comment?.url;
    known = mergeEntries([...known, ...duplicates.flatMap(({ entries }) => entries), ...stored, ...update.entries]);
    const isRelevant = update.entries.some((own) => known.some((entry) => fingerprint(entry) === fingerprint(own)));
    if (!isRelevant) return { busy: false, state: "" };
    const unread = await update.siblings?.except(new Set(known.map(({ job }) => stepDigest(job)))) ?? [];
    if (!hasLetOthersGoFirst && unread.some(({ isEarlier }) => isEarlier)) {
      hasLetOthersGoFirst = true;
      return { busy: true, state: comment?.body ?? "" };
    }
    const wanted = mergeEntries([...await update.siblings?.read(unread) ?? [], ...known]);
    if (!comment && wanted.every(({ findings }) => findings.length === 0)) return { busy: false, state: "" };
    if (comment && duplicates.length === 0 && sameEntries(stored, wanted)) return { busy: false, state: comment.body };
    const startedAt = Date.now();
    await beforeWriting?.();
    beforeWriting = void 0;
    known = [];
    for (const entry of wanted)
      known.push(entry.verdicts || entry.findings.length === 0 ? entry : await update.judge(entry));
    const body = commentBody(run, known, await update.allJobs());
    if (body === comment?.body && duplicates.length === 0) return { busy: false, state: body };
    if (Date.now() - startedAt > github.beatMs) {
      const [latest] = await ownComments(github, run, update.pullNumber);
      if (latest?.body !== comment?.body) return { busy: true, state: latest?.body ?? "" };
    }
    if (comment) {
      await issues.updateComment({ ...run.repository, comment_id: comment.id, body }).catch(unlessDeleted);
    } else {
      url = (await issues.createComment({ ...run.repository, issue_number: update.pullNumber, body })).data.html_url;
    }
    for (const { id } of duplicates)
      await issues.deleteComment({ ...run.repository, comment_id: id }).catch(unlessDeleted);
    return { busy: true, state: body };
  });
  return url;
}
function sameEntries(stored, wanted) {
  const have = new Set(stored.map(fingerprint));
  return have.size === wanted.length && wanted.every((entry) => have.has(fingerprint(entry)));
}
function unlessDeleted(error2) {
  if (statusOf(error2) !== 404) throw error2;
}
async function ownComments(github, run, pullNumber) {
  const { api } = github;
  const marked = await api.paginate(
    api.issues.listComments,
    { ...run.repository, issue_number: pullNumber, per_page: 100 },
    ({ data }) => data.filter(({ body }) => body?.startsWith(commentMarker(run)))
  );
  const own = [];
  for (const { id, html_url: url, body = "", user } of marked) {
    if (await isUs(github, user)) own.push({ id, url, body, entries: load(body, commentDataSchema)?.entries ?? [] });
  }
  return own.sort((a, b) => a.id - b.id);
}

// src/github/issues/record.ts
var runSchema = object({
  id: int(),
  attempt: int(),
  url: string(),
  date: string(),
  sha: string(),
  branch: optional(string()),
  jobs: array(string())
});
var recordSchema = object({
  /** From the sighting with the most evidence. */
  best: pick(findingSchema, { signature: true, aliases: true, testSignature: true, identity: true, kernel: true }),
  /** Every signature that was filed here, the first one first. */
  signatures: array(signatureSchema),
  machine: optional(string()),
  filedByRun: int(),
  firstSeen: string(),
  /** Of runs, where each attempt counts. */
  count: int(),
  /** Newest first. */
  runs: array(runSchema),
  /** The commit for which we last reopened the issue. */
  regressedAt: optional(string())
});
var REMEMBERED_RUNS = 40;
var REMEMBERED_JOBS = 20;
var REMEMBERED_SIGNATURES = 20;
function newRecord({ finding, machine }, seen) {
  return {
    best: identityOf(finding),
    signatures: [finding.signature],
    machine,
    filedByRun: seen.id,
    firstSeen: seen.date,
    count: 1,
    runs: [seen]
  };
}
function withSighting(record, { finding }, seen) {
  const same = sameRunIn(record, seen);
  const jobs = [.../* @__PURE__ */ new Set([...same?.jobs ?? [], ...seen.jobs])].sort().slice(0, REMEMBERED_JOBS);
  const runs = [{ ...same ?? seen, jobs }, ...record.runs.filter((run) => run !== same)].sort((a, b) => b.id - a.id || b.attempt - a.attempt).filter((run, index) => index < REMEMBERED_RUNS || run.id === seen.id && run.attempt === seen.attempt);
  return {
    ...record,
    best: strengthOf(finding) > strengthOf(record.best) ? identityOf(finding) : record.best,
    signatures: [.../* @__PURE__ */ new Set([...record.signatures, finding.signature])].slice(0, REMEMBERED_SIGNATURES),
    count: record.count + (same ? 0 : 1),
    runs
  };
}
function sameRunIn({ runs }, { id, attempt }) {
  return runs.find((run) => run.id === id && run.attempt === attempt);
}
function identityOf({ signature, aliases, testSignature, identity, kernel }) {
  return { signature, aliases, testSignature, identity, kernel: kernel && clip(kernel, 200) };
}

// src/github/issues/body.ts
var ISSUE_MARKER = /<!-- gpu-triage:issue (v\d+-[0-9a-f]{12}) (code|test|none) -->/;
var SECTION_START = "<!-- gpu-triage:sightings -->";
var SECTION_END = "<!-- /gpu-triage:sightings -->";
var LONGEST_DIAGNOSIS = 3e4;
var LONGEST_TITLE = 200;
var ROWS = 10;
function issueTitle({ finding, machine }) {
  const test = finding.identity === "test" && finding.test?.replace(/\[.*/, "");
  const place = machine ?? (test && !finding.title.includes(test) ? test : void 0);
  const title = inert(place ? `${finding.title} (${place})` : finding.title).replace(/\s+/g, " ");
  return clip(title.replaceAll("@", "@\u200B"), LONGEST_TITLE);
}
function issueBody(bug, repositoryUrl, record) {
  const { finding } = bug;
  const diagnosis = fitted(
    (detail) => findingBody(finding, detail, surroundingsOf(bug, repositoryUrl, detail)),
    LONGEST_DIAGNOSIS
  );
  return paragraphs(`<!-- gpu-triage:issue ${finding.signature} ${finding.identity} -->`, diagnosis, sightings(record));
}
function withRecord(body, record) {
  const end = body.lastIndexOf(SECTION_END);
  const start = body.lastIndexOf(SECTION_START, end);
  if (start < 0 || end < 0) return paragraphs(body, sightings(record));
  return body.slice(0, start) + sightings(record) + body.slice(end + SECTION_END.length);
}
function recordOf(body, createdAt) {
  const stored = load(body.slice(Math.max(0, body.lastIndexOf(SECTION_START))), recordSchema);
  const [, signature, identity] = ISSUE_MARKER.exec(body) ?? [];
  if (stored || !signature) return stored;
  const best = { signature, aliases: [], identity };
  return { best, signatures: [signature], filedByRun: 0, firstSeen: createdAt.slice(0, 10), count: 1, runs: [] };
}
function startsAsOurs(body) {
  return ISSUE_MARKER.exec(body)?.index === 0;
}
function sightings(record) {
  const { count, firstSeen, runs, regressedAt, best, signatures } = record;
  const lastSeen = runs.map(({ date }) => date).sort().at(-1) ?? firstSeen;
  const isBetterKnown = best.signature !== signatures[0];
  return paragraphs(
    SECTION_START,
    regressedAt && `**Regression:** reopened because ${code(regressedAt.slice(0, 7))}, which came after the fix, crashed in the same way.`,
    isBetterKnown && `A later run had more evidence${best.kernel ? `, and names the kernel ${code(best.kernel)}` : ""} (signature ${code(best.signature)}).`,
    `**Seen in ${plural(count, "run")}**, first on ${prose(firstSeen)} and last on ${prose(lastSeen)}.`,
    ["| Run | Commit | Branch | Jobs |", "|---|---|---|---|", ...runs.slice(0, ROWS).map(row)].join("\n"),
    store(record),
    SECTION_END
  );
}
function row({ date, url, sha, branch, jobs }) {
  const cells = [
    link(prose(date), url),
    cell(sha.slice(0, 7)),
    branch ? cell(branch) : "",
    firstOf(jobs.map(cell), 3).join(", ")
  ];
  return `| ${cells.join(" | ")} |`;
}

// src/github/issues/sighting.ts
import { isDeepStrictEqual } from "node:util";
function seenRun(run, { sightings: sightings2 }) {
  const jobs = [...new Set(sightings2.map(({ report: { job } }) => (job.jobName ?? job.name).slice(0, 100)))].sort();
  const date = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  return { id: run.id, attempt: run.attempt, url: runUrl(run), date, sha: run.sha, branch: run.branch, jobs };
}
async function recordSighting(tracker, run, filing, listed) {
  let regressed;
  if (!listed.closed) filing.destination = listed;
  else if (!filing.checkedClosed) {
    const { issue: issue2, closedAsFixed } = await standingOf(tracker, listed);
    if (closedAsFixed && (filing.bug.machine ? !sameRunIn(listed.record, run) : await cameAfterFix(tracker, issue2, run)))
      regressed = issue2;
    filing.destination = issue2;
  }
  filing.seen.jobs = [.../* @__PURE__ */ new Set([...filing.seen.jobs, ...sameRunIn(listed.record, run)?.jobs ?? []])];
  const isNews = regressed !== void 0 || !isDeepStrictEqual(plain(withSighting(listed.record, filing.bug, filing.seen)), listed.record);
  if (isNews) {
    const issue2 = await tracker.fetch(listed.number);
    if (!("record" in issue2)) return true;
    const next = withSighting(issue2.record, filing.bug, filing.seen);
    await tracker.update(issue2.number, {
      body: withRecord(issue2.body, regressed ? { ...next, regressedAt: run.sha } : next)
    });
    if (regressed) await tracker.update(regressed.number, { state: "open", state_reason: "reopened" });
  }
  filing.checkedClosed = true;
  return isNews;
}
function plain(value) {
  return JSON.parse(JSON.stringify(value));
}

// src/github/issues/file.ts
var MOST_NEW_ISSUES = 5;
var TURNS_TO_WAIT = 3;
async function fileIssues(tracker, run, bugs, { siblings, warn: warn2 }) {
  const filings = bugs.map((bug) => ({ bug, seen: seenRun(run, bug) }));
  const earlier = (await siblings?.except(/* @__PURE__ */ new Set()) ?? []).flatMap(
    ({ isEarlier, signature }) => isEarlier && signature || []
  );
  let round = 0;
  const matchesOf = async (bug) => matchIssues(bug, await tracker.issues()).filter(({ belongs }) => belongs);
  async function place(filing) {
    const [match, ...others] = await matchesOf(filing.bug);
    if (!match) return create(filing);
    const twins = others.filter(({ exact, issue: issue2 }) => exact && isOpenFromRun(issue2, run));
    for (const { issue: issue2 } of twins) await withdraw(tracker, issue2, `Duplicate of #${match.issue.number}`);
    if (isOpenFromRun(match.issue, run) && (await filedByRun(tracker, run)).indexOf(match.issue) >= MOST_NEW_ISSUES) {
      filing.destination = void 0;
      await withdraw(tracker, match.issue, `This run has filed ${MOST_NEW_ISSUES} issues already.`);
      return true;
    }
    return await recordSighting(tracker, run, filing, match.issue) || twins.length > 0;
  }
  async function create(filing) {
    const { bug, seen } = filing;
    const filed = await tracker.issues();
    const pending = new Set(
      round > TURNS_TO_WAIT ? [] : earlier.filter((one) => !filed.some(({ record }) => record.signatures.includes(one)))
    );
    const room = MOST_NEW_ISSUES - (await filedByRun(tracker, run)).length;
    if (room <= 0) return false;
    if (pending.has(bug.finding.signature) || pending.size >= room) return true;
    filing.destination = await tracker.create(issueTitle(bug), issueBody(bug, run.repositoryUrl, newRecord(bug, seen)));
    if (!tracker.hasOurLabel(filing.destination)) {
      warn2(
        `GitHub dropped the label \`${tracker.labels[0]}\`, by which issues are found again. Use a token that may set labels there.`
      );
    }
    return true;
  }
  const unmatched = [];
  for (const bug of bugs) if ((await matchesOf(bug)).length === 0) unmatched.push(bug.finding.signature);
  if (unmatched.length > 0) await tracker.search(unmatched.slice(0, MOST_NEW_ISSUES));
  await converge(tracker.github, async () => {
    if (round++ > 0 || unmatched.length > 0) await tracker.refresh();
    let busy = false;
    for (const filing of filings) busy = await place(filing) || busy;
    const touched = (await tracker.issues()).filter(({ record }) => sameRunIn(record, run));
    return { busy, state: touched.map(({ body }) => body).join() };
  });
  return new Map(filings.map(({ bug, destination }) => [bug, destination]));
}
function isOpenFromRun({ closed, record }, run) {
  return !closed && record.filedByRun === run.id;
}
async function filedByRun(tracker, run) {
  const issues = (await tracker.issues()).filter(({ record }) => record.filedByRun === run.id).sort((a, b) => a.number - b.number);
  const keyOf = ({ record }) => record.machine ?? record.signatures[0];
  return issues.filter((issue2) => issues.find((other) => keyOf(other) === keyOf(issue2)) === issue2);
}
function withdraw(tracker, { number }, why) {
  return tracker.update(number, { body: why, state: "closed", state_reason: "not_planned" });
}

// src/github/issues/policy.ts
async function shouldFileIssues({ api }, run, policy) {
  const { branch } = run;
  if (policy.issues === "never" || run.fromFork) return false;
  if (policy.issues === "always") return true;
  if (!EVENTS_OF_A_BRANCH.has(run.event) || policy.pullRequest || !branch) return false;
  const defaultBranch = async () => run.defaultBranch ?? (await api.repos.get({ ...run.repository })).data.default_branch;
  const branches = policy.issueBranches.length > 0 ? policy.issueBranches : [await defaultBranch()];
  if (!branches.some((pattern) => fitsWildcard(pattern, branch))) return false;
  if (!policy.sha) return true;
  const { data } = await api.repos.compareCommitsWithBasehead({
    ...run.repository,
    basehead: `${branch}...${policy.sha}`,
    per_page: 1
  });
  return data.status === "behind" || data.status === "identical";
}

// src/github/issues/tracker.ts
var Tracker = class {
  constructor(github, repository, labels) {
    this.github = github;
    this.repository = repository;
    this.labels = labels;
  }
  github;
  repository;
  labels;
  byNumber = /* @__PURE__ */ new Map();
  isLoaded = false;
  async issues() {
    if (!this.isLoaded) {
      const { api } = this.github;
      const query = {
        ...this.repository,
        labels: this.labels[0],
        state: "all",
        direction: "asc",
        per_page: 100
      };
      for await (const { data } of api.paginate.iterator(api.issues.listForRepo, query)) await this.noteAll(data);
      this.isLoaded = true;
    }
    return [...this.byNumber.values()];
  }
  /** Reads what has just changed, with or without our label. */
  async refresh() {
    const query = { ...this.repository, state: "all", sort: "updated", direction: "desc", per_page: 100 };
    await this.noteAll((await this.github.api.issues.listForRepo(query)).data);
  }
  /** Finds issues that have lost our label. Search lags behind writes, so it is never the only look. */
  async search(signatures) {
    const { owner, repo } = this.repository;
    const q = `repo:${owner}/${repo} is:issue in:body ${signatures.map((signature) => `"${signature}"`).join(" OR ")}`;
    const found = await ifPossible(this.github.api.request("GET /search/issues", { q, request: { retries: 0 } }));
    await this.noteAll((found?.data.items ?? []).filter(({ number }) => !this.byNumber.has(number)));
  }
  async fetch(number) {
    return this.note((await this.github.api.issues.get({ ...this.repository, issue_number: number })).data);
  }
  async create(title, body) {
    return this.note(
      (await this.github.api.issues.create({ ...this.repository, title, body, labels: this.labels })).data
    );
  }
  async update(number, changes) {
    await this.note(
      (await this.github.api.issues.update({ ...this.repository, issue_number: number, ...changes })).data
    );
  }
  async noteAll(issues) {
    for (const issue2 of issues) if (!issue2.pull_request) await this.note(issue2);
  }
  async note(listed) {
    const { number, html_url: url, comments, state, closed_at, state_reason } = listed;
    const body = listed.body ?? "";
    const labels = listed.labels.map((label) => typeof label === "string" ? label : label.name ?? "");
    const closed = state === "closed" ? { at: closed_at ?? "", reason: state_reason ?? "completed" } : void 0;
    const issue2 = { number, url, body, labels, comments, closed };
    const looksOurs = body.includes("<!-- gpu-triage:") && (this.hasOurLabel(issue2) || startsAsOurs(body));
    const record = looksOurs && await isUs(this.github, listed.user) ? recordOf(body, listed.created_at) : void 0;
    if (!record) {
      this.byNumber.delete(number);
      return issue2;
    }
    const tracked = { ...issue2, record };
    this.byNumber.set(number, tracked);
    return tracked;
  }
  hasOurLabel({ labels }) {
    return labels.some((label) => label.toLowerCase() === this.labels[0]?.toLowerCase());
  }
};

// src/github/pull-request.ts
var COPY_OF_PULL = /^pull-request\/(\d+)$/;
var MERGE_QUEUE = /^gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;
var OF_A_BRANCH = /* @__PURE__ */ new Set(["pull_request", "pull_request_target", "push", "workflow_dispatch"]);
async function findPullRequest(github, run, tested) {
  const copied = !run.fromFork && run.event === "push" ? COPY_OF_PULL.exec(run.branch ?? "")?.[1] : void 0;
  const queued = run.event === "merge_group" ? MERGE_QUEUE.exec(run.branch ?? "")?.[1] : void 0;
  const number = tested.pullRequest ?? run.pull?.number ?? Number(copied ?? queued);
  if (!number) return findByBranch(github, run);
  const runIsOfHead = copied !== void 0 || run.event.startsWith("pull_request");
  const sha = tested.sha ?? (runIsOfHead ? run.sha : void 0);
  try {
    const { data } = await github.api.pulls.get({ ...run.repository, pull_number: number });
    const outdated = sha !== void 0 && ![data.head.sha, data.merge_commit_sha].some((known) => known?.startsWith(sha));
    return { number, baseBranch: data.base.ref, sha: outdated ? sha : data.head.sha, outdated };
  } catch (error2) {
    if (number !== run.pull?.number || isOutage(error2)) throw error2;
    return { ...run.pull, sha: sha ?? run.sha, outdated: false };
  }
}
async function findByBranch({ api }, run) {
  const { headRepository: head, branch, sha, event } = run;
  const isOfDefaultBranch = !event.startsWith("pull_request") && branch === run.defaultBranch;
  if (!head || !branch || !OF_A_BRANCH.has(event) || isOfDefaultBranch) return void 0;
  const { data } = await api.pulls.list({
    ...run.repository,
    state: "open",
    head: `${head.owner}:${branch}`,
    per_page: 100
  });
  const ofBranch = data.filter((pull2) => pull2.head.repo?.id === head.id && pull2.head.ref === branch);
  const pull = ofBranch.find((candidate) => candidate.head.sha === sha) ?? ofBranch[0];
  return pull && { number: pull.number, baseBranch: pull.base.ref, sha, outdated: pull.head.sha !== sha };
}

// src/github/publish.ts
var FORK_CURE = "A fork's token is read-only: publish from a `workflow_run` workflow with `mode: report`, and set `comment: false` here.";
async function publish(github, run, reports, options) {
  const [owner = run.repository.owner, repo = run.repository.repo] = options.issueRepository?.split("/") ?? [];
  const tracker = new Tracker(github, { owner, repo }, options.labels);
  let entries = reports;
  let commentUrl;
  let isDown = false;
  let hasNews = reports.some(({ findings }) => findings.length > 0);
  try {
    const pull = options.comment ? await findPullRequest(github, run, options) : void 0;
    if (pull && !pull.outdated) {
      const judge = createJudge(github, run, pull, tracker);
      entries = [];
      for (const report of reports) entries.push(await judge({ ...report, job: { ...report.job, sha: pull.sha } }));
      const allJobs = once(
        async () => options.allJobs ?? (await ifPossible(listJobs(github, run.repository, run.id)))?.map(({ name }) => name) ?? []
      );
      const beforeWriting = async () => {
        hasNews = true;
        await options.beforeCommenting?.();
      };
      commentUrl = await syncComment(github, run, {
        pullNumber: pull.number,
        entries,
        siblings: options.siblings,
        judge,
        allJobs,
        beforeWriting
      });
    }
  } catch (error2) {
    isDown = isOutage(error2);
    const cureForRefusal = run.fromFork && options.siblings ? FORK_CURE : void 0;
    if (hasNews)
      options.warn(
        explain(error2, { toDo: "comment on the pull request", permission: "pull-requests: write", cureForRefusal })
      );
  }
  const bugs = groupBugs(mergeEntries(entries));
  const issues = bugs.length > 0 && !isDown ? await issuesFor(tracker, run, bugs, options) : void 0;
  return { bugs: bugs.map((bug) => ({ ...bug, issue: issues?.get(bug) })), commentUrl };
}
async function issuesFor(tracker, run, bugs, options) {
  try {
    if (!await shouldFileIssues(tracker.github, run, options)) return void 0;
    const issues = await fileIssues(tracker, { ...run, sha: options.sha ?? run.sha }, bugs, options);
    const unfiled = bugs.filter((bug) => !issues.get(bug)).map(({ finding }) => finding.title);
    if (unfiled.length > 0)
      options.warn(`One run files at most ${MOST_NEW_ISSUES} issues. Not filed: ${unfiled.join("; ")}.`);
    return issues;
  } catch (error2) {
    const { issueRepository } = options;
    const cureForRefusal = issueRepository && `Give a \`token\` that has \`issues: write\` in ${issueRepository}.`;
    options.warn(explain(error2, { toDo: "file an issue", permission: "issues: write", cureForRefusal }));
    return void 0;
  }
}

// src/action/context.ts
function connectWith({ token }) {
  return connect({ token, apiUrl: context.apiUrl });
}
function currentRun() {
  const { payload, eventName: event, repo: repository } = context;
  const pull = payload.pull_request;
  const commented = payload.issue?.pull_request ? payload.issue : void 0;
  const head = pull?.head?.repo ?? payload.repository;
  const number = pull?.number ?? commented?.number;
  return {
    repository,
    repositoryUrl: `${context.serverUrl}/${repository.owner}/${repository.repo}`,
    id: context.runId || 0,
    attempt: context.runAttempt || 1,
    workflow: context.workflow ?? "",
    workflowPath: /\.github\/workflows\/[^@]+/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[0] ?? context.workflow ?? "",
    event: event ?? "",
    sha: pull?.head?.sha ?? context.sha ?? "",
    branch: pull?.head?.ref ?? /^refs\/heads\/(.+)/.exec(context.ref ?? "")?.[1],
    defaultBranch: payload.repository?.default_branch,
    headRepository: head?.owner && { id: head.id, owner: head.owner.login },
    fromFork: pull?.head?.repo?.id !== pull?.base?.repo?.id && pull?.base?.repo !== void 0,
    pull: number ? { number, baseBranch: pull?.base?.ref } : void 0
  };
}

// src/action/report-files.ts
import { mkdtemp, writeFile as writeFile2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
function temporaryFolder() {
  return mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "gpu-triage-"));
}
async function saveReport(report, warn2) {
  try {
    const folder = await temporaryFolder();
    await writeFile2(join(folder, "report.json"), `${inertJson(report)}
`);
    setOutput("report", join(folder, "report.json"));
    await writeFile2(join(folder, "report.md"), renderMarkdown(report));
    const excerpts = report.findings.flatMap(({ evidence }) => evidenceLines(evidence));
    if (excerpts.length > 0) await writeFile2(join(folder, "excerpts.txt"), `${inert(excerpts.join("\n"))}
`);
    return folder;
  } catch (error2) {
    warn2(`The report could not be saved: ${describeFailure(error2)}.`);
    return void 0;
  }
}

// src/action/rules.ts
import { posix as posix2 } from "node:path";
import { buffer } from "node:stream/consumers";
var LARGEST_DOWNLOAD = 1 << 20;
var TIMEOUT_MS = 3e4;
async function rulesOfDefaultBranch(github, repository, { rulesPath }, warn2) {
  const path = posix2.normalize(rulesPath ?? DEFAULT_RULES_PATH);
  const parameters = { ...repository, path, mediaType: { format: "raw" } };
  let bytes;
  try {
    bytes = await buffer(
      capped(download(github, "GET /repos/{owner}/{repo}/contents/{path}", parameters, TIMEOUT_MS), LARGEST_DOWNLOAD)
    );
  } catch (error2) {
    if (statusOf(error2) !== 404) warn2(explain(error2, { toDo: `read ${path}`, permission: "contents: read" }));
    else if (rulesPath) blameInput(new Error(`${path} is not on the default branch.`));
    return void 0;
  }
  return parseRules(decodeText(bytes), path).catch((error2) => rulesPath ? blameInput(error2) : goWithout(error2, warn2));
}
function blameInput(error2) {
  throw new UsageError(`The input \`rules\` is invalid: ${messageOf(error2)}`);
}
function goWithout(error2, warn2) {
  warn2(`The rules were not used. ${messageOf(error2)}`);
  return void 0;
}

// src/action/modes/report.ts
async function reportMode(settings, redactor2) {
  const troubles = [];
  try {
    await reportOnRun(settings, redactor2, (trouble) => troubles.push(trouble));
  } catch (error2) {
    if (error2 instanceof UsageError) throw error2;
    const trouble = explain(error2, { toDo: "read the run", permission: "actions: read" });
    troubles.push(trouble);
    setDiagnosisOutputs([], false);
    await writeSummary({ ...emptyReport(), warnings: [redactor2.redact(trouble)] }, { bugs: [] }, "");
  }
  warnOnce(troubles, redactor2);
}
async function reportOnRun(settings, redactor2, warn2) {
  const github = connectWith(settings);
  const run = await runToRead(github, settings);
  const rules = await rulesOfDefaultBranch(github, run.repository, settings, warn2);
  const results = await readRun(github, run, { rules, redactor: redactor2 });
  const report = reportOfRun(run, results);
  results.warnings.forEach(warn2);
  setDiagnosisOutputs(report.findings, results.complete);
  await saveReport(report, warn2);
  info(renderTerminal(report));
  const published = await publish(github, run, results.reports, { ...settings, allJobs: results.jobNames, warn: warn2 });
  setLinkOutputs(published);
  setOutput("artifact-url", published.bugs[0]?.sightings[0].report.job.artifactUrl ?? "");
  await writeSummary(report, published, run.repositoryUrl);
}
async function runToRead(github, { runId }) {
  const own = currentRun();
  const id = runId ?? context.payload.workflow_run?.id ?? own.id;
  return id === own.id && own.event !== "workflow_run" ? own : { ...await fetchRun(github, own.repository, id), defaultBranch: own.defaultBranch };
}

// src/cores/encrypt.ts
async function checkRecipients(recipients) {
  const encrypter = await encrypterFor(recipients);
  await encrypter.encrypt("").catch(() => {
    throw new UsageError("encrypt-to holds a key that age cannot encrypt to.");
  });
}
async function encrypterFor(recipients) {
  const keys = recipients.replace(/#.*/g, "").match(/[^\s,]+/g) ?? [];
  if (keys.some((key) => /^AGE-SECRET-KEY-/i.test(key))) {
    throw new UsageError("encrypt-to holds a private key. Replace that key, and give the public one (age-keygen -y).");
  }
  const notAKey = new UsageError(
    'encrypt-to must hold age public keys ("age1\u2026", from age-keygen); SSH keys do not work.'
  );
  if (keys.length === 0) throw notAKey;
  const encrypter = new (await import("./lazy-age-encryption-dist-index.js")).Encrypter();
  try {
    for (const key of keys) encrypter.addRecipient(key);
  } catch {
    throw notAKey;
  }
  return encrypter;
}

// src/action/inputs.ts
function invalid(name, expected) {
  return new UsageError(`The input \`${name}\` must be ${expected}, not ${JSON.stringify(getInput(name))}.`);
}
function text(name) {
  return getInput(name) || void 0;
}
function matching(name, shape, expected) {
  const value = text(name);
  if (value !== void 0 && !shape.test(value)) throw invalid(name, expected);
  return value;
}
function choice(name, choices) {
  const value = text(name)?.toLowerCase();
  const chosen = choices.find((candidate) => candidate === value);
  if (value !== void 0 && !chosen) throw invalid(name, `one of ${choices.join(", ")}`);
  return chosen;
}
function wholeNumber(name, least, most = Number.MAX_SAFE_INTEGER) {
  const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  const value = matching(name, /^\d+$/, `a whole number ${range}`);
  if (value === void 0) return void 0;
  if (Number(value) < least || Number(value) > most) throw invalid(name, `a whole number ${range}`);
  return Number(value);
}
function list(name, separator) {
  return getInput(name).split(separator).map((item) => item.trim()).filter(Boolean);
}

// src/action/settings.ts
var LINES = /[\r\n]+/;
var LINES_OR_COMMAS = /[\r\n,]+/;
var LONGEST_LABEL = 50;
var LONGEST_JOB_SECONDS = 432e3;
async function readSettings() {
  const run = text("run") && getInput("run", { trimWhitespace: false });
  const logs = list("logs", LINES);
  const cores = list("cores", LINES);
  const mode = modeOf(run !== void 0, logs.length + cores.length > 0);
  const labels = list("labels", LINES_OR_COMMAS);
  if (labels.some((label) => label.length > LONGEST_LABEL)) {
    throw invalid("labels", `labels of at most ${LONGEST_LABEL} characters`);
  }
  const encryptTo = text("encrypt-to");
  if (encryptTo) await checkRecipients(encryptTo);
  return {
    mode,
    run,
    shell: text("shell") ?? "bash",
    workingDirectory: text("working-directory"),
    name: text("name"),
    logs,
    cores,
    executables: list("executables", LINES),
    dumps: choice("dumps", ["off", "light", "full"]) ?? (mode === "arm" ? "light" : "off"),
    hangTimeoutSeconds: wholeNumber("hang-timeout", 0, LONGEST_JOB_SECONDS) ?? 0,
    rerunBudgetSeconds: wholeNumber("rerun-budget", 0, LONGEST_JOB_SECONDS) ?? 0,
    comment: choice("comment", ["true", "false"]) !== "false",
    pullRequest: wholeNumber("pull-request", 1),
    sha: matching("sha", /^[0-9a-f]{7,64}$/i, "a commit's hash")?.toLowerCase(),
    issues: choice("issues", ["auto", "always", "never"]) ?? "auto",
    issueBranches: list("issue-branches", LINES_OR_COMMAS),
    issueRepository: matching("issue-repository", /^[\w.-]+\/[\w.-]+$/, "owner/name"),
    labels: labels.length > 0 ? labels : ["gpu-crash"],
    uploadCores: choice("upload-cores", ["none", "light", "gpu", "all"]) ?? "light",
    encryptTo,
    maxUploadBytes: (wholeNumber("max-upload-mb", 0) ?? 1024) * 2 ** 20,
    retentionDays: wholeNumber("retention-days", 1, 400) ?? 7,
    rulesPath: text("rules"),
    runId: wholeNumber("run-id", 1),
    token: text("token"),
    jobStatus: text("job-status")?.toLowerCase(),
    jobId: Number(text("job-id")) || void 0,
    matrix: readMatrix()
  };
}
function modeOf(hasScript, hasFiles) {
  const mode = choice("mode", ["auto", "run", "collect", "arm", "report"]) ?? "auto";
  if (mode === "auto") {
    if (hasScript) return "run";
    return process.env.GITHUB_EVENT_NAME === "workflow_run" && !hasFiles ? "report" : "collect";
  }
  if (mode === "run" && !hasScript) throw new UsageError("The input `run` is needed when `mode` is run.");
  if (mode !== "run" && hasScript) throw new UsageError(`The input \`run\` cannot be used when \`mode\` is ${mode}.`);
  return mode;
}
function readMatrix() {
  try {
    return Object.fromEntries(leavesOf(JSON.parse(text("job-matrix") ?? "null") ?? {}, []));
  } catch {
    throw invalid("job-matrix", "left unset");
  }
}
function leavesOf(value, path) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [[path.join("."), String(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

// src/action/workflow-secrets.ts
import { readdirSync, readFileSync } from "node:fs";
import { join as join2 } from "node:path";
var SECRET_EXPRESSION = /\$\{\{[^{}]*\bsecrets[.[][^{}]*\}\}/;
var ANY_EXPRESSION = /\$\{\{[^{}]*\}\}/;
var KEY = /^\s*(?:- +)?([\w-]+):\s+/;
function secretsOfWorkflows(workspace, script, env) {
  const scriptLines = script.split("\n").map((line) => line.trim());
  return workflowLines(workspace).filter((line) => SECRET_EXPRESSION.test(line)).flatMap((line) => {
    const [key = "", name = ""] = KEY.exec(line) ?? [];
    const template = line.slice(key.length).trim().replace(/^(["'])(.*)\1$/, "$2");
    const value = name === "run" ? void 0 : env[name];
    if (value) return SECRET_EXPRESSION.exec(template)?.[0] === template ? [value] : filledIn(template, value);
    return key && name !== "run" ? [] : scriptLines.flatMap((scriptLine) => filledIn(template, scriptLine));
  });
}
function filledIn(template, text2) {
  const literals = template.split(ANY_EXPRESSION);
  const expressions = template.match(new RegExp(ANY_EXPRESSION, "g")) ?? [];
  const [start = ""] = literals;
  if (literals.join("").trim() === "" || !text2.startsWith(start)) return [];
  const secrets = [];
  let position = start.length;
  for (const [index, expression] of expressions.entries()) {
    const next = literals[index + 1] ?? "";
    const isLast = index === expressions.length - 1;
    const end = isLast ? text2.endsWith(next) ? text2.length - next.length : -1 : text2.indexOf(next, position);
    if (end < position) return [];
    if (SECRET_EXPRESSION.test(expression)) secrets.push(text2.slice(position, end));
    position = end + next.length;
  }
  return secrets;
}
function workflowLines(workspace) {
  const folder = join2(workspace, ".github", "workflows");
  try {
    return readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name)).flatMap(({ name }) => readFileSync(join2(folder, name), "utf8").split(/\r?\n/));
  } catch {
    return [];
  }
}

// src/action/main.ts
var isPostStep = getState("stage") === "post";
var redactor = createRedactor(process.env);
var warn = (trouble) => warnOnce([trouble], redactor);
async function main() {
  if (!isPostStep) saveState("stage", "post");
  const settings = await readSettings();
  learnSecrets(settings);
  process.exitCode = settings.mode === "run" && !isPostStep ? 1 : 0;
  if (settings.mode === "report" && !isPostStep) await reportMode(settings, redactor);
}
function learnSecrets({ token, run = "" }) {
  const secrets = secretsOfWorkflows(process.env.GITHUB_WORKSPACE ?? ".", run, process.env);
  for (const secret of [token ?? "", ...secrets]) redactor.add(secret);
}
function onError(error2) {
  if (!(error2 instanceof UsageError)) warn(`gpu-triage could not finish: ${describeFailure(error2)}.`);
  else if (!isPostStep) setFailed(inert(redactor.redact(messageOf(error2))));
}
process.on("uncaughtException", onError);
await main().catch(onError);
