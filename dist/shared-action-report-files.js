"use strict";
const require_rolldown_runtime = require("./shared-runtime.js");
const require_rules = require("./shared-rules-rules.js");
const require_errors = require("./shared-system-errors.js");
const require_core = require("./shared-actions-core-lib-core.js");
const require_unread_files = require("./shared-github-unread-files.js");
const require_run = require("./shared-github-runs-run.js");
const require_unpack = require("./shared-system-files-unpack.js");
const require_empty_report = require("./shared-model-empty-report.js");
const require_identify = require("./shared-readers-flight-identify.js");
const require_frames = require("./shared-knowledge-frames.js");
const require_same_crash = require("./shared-diagnose-same-crash.js");
const require_markup = require("./shared-render-markup.js");
const require_finding = require("./shared-model-finding.js");
const require_terminal = require("./shared-render-terminal.js");
let node_path = require("node:path");
let node_util = require("node:util");
let os = require("os");
let fs = require("fs");
let node_zlib = require("node:zlib");
let node_fs_promises = require("node:fs/promises");
let node_os = require("node:os");
// node_modules/@actions/github/lib/context.js
var Context = class {
	constructor() {
		var _a, _b, _c;
		this.payload = {};
		if (process.env.GITHUB_EVENT_PATH) {
			if ((0, fs.existsSync)(process.env.GITHUB_EVENT_PATH)) this.payload = JSON.parse((0, fs.readFileSync)(process.env.GITHUB_EVENT_PATH, { encoding: "utf8" }));
			else {
				const path = process.env.GITHUB_EVENT_PATH;
				process.stdout.write(`GITHUB_EVENT_PATH ${path} does not exist${os.EOL}`);
			}
		}
		this.eventName = process.env.GITHUB_EVENT_NAME;
		this.sha = process.env.GITHUB_SHA;
		this.ref = process.env.GITHUB_REF;
		this.workflow = process.env.GITHUB_WORKFLOW;
		this.action = process.env.GITHUB_ACTION;
		this.actor = process.env.GITHUB_ACTOR;
		this.job = process.env.GITHUB_JOB;
		this.runAttempt = parseInt(process.env.GITHUB_RUN_ATTEMPT, 10);
		this.runNumber = parseInt(process.env.GITHUB_RUN_NUMBER, 10);
		this.runId = parseInt(process.env.GITHUB_RUN_ID, 10);
		this.apiUrl = (_a = process.env.GITHUB_API_URL) !== null && _a !== void 0 ? _a : `https://api.github.com`;
		this.serverUrl = (_b = process.env.GITHUB_SERVER_URL) !== null && _b !== void 0 ? _b : `https://github.com`;
		this.graphqlUrl = (_c = process.env.GITHUB_GRAPHQL_URL) !== null && _c !== void 0 ? _c : `https://api.github.com/graphql`;
	}
	get issue() {
		const payload = this.payload;
		return Object.assign(Object.assign({}, this.repo), { number: (payload.issue || payload.pull_request || payload).number });
	}
	get repo() {
		if (process.env.GITHUB_REPOSITORY) {
			const [owner, repo] = process.env.GITHUB_REPOSITORY.split("/");
			return {
				owner,
				repo
			};
		}
		if (this.payload.repository) return {
			owner: this.payload.repository.owner.login,
			repo: this.payload.repository.name
		};
		throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'");
	}
};
// node_modules/@actions/github/node_modules/@actions/http-client/lib/proxy.js
var require_proxy = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.getProxyUrl = getProxyUrl;
	exports.checkBypass = checkBypass;
	function getProxyUrl(reqUrl) {
		const usingSsl = reqUrl.protocol === "https:";
		if (checkBypass(reqUrl)) return;
		const proxyVar = (() => {
			if (usingSsl) return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
			else return process.env["http_proxy"] || process.env["HTTP_PROXY"];
		})();
		if (proxyVar) try {
			return new DecodedURL(proxyVar);
		} catch (_a) {
			if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://")) return new DecodedURL(`http://${proxyVar}`);
		}
		else return;
	}
	function checkBypass(reqUrl) {
		if (!reqUrl.hostname) return false;
		if (isLoopbackAddress(reqUrl.hostname)) return true;
		const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
		if (!noProxy) return false;
		let reqPort;
		if (reqUrl.port) reqPort = Number(reqUrl.port);
		else if (reqUrl.protocol === "http:") reqPort = 80;
		else if (reqUrl.protocol === "https:") reqPort = 443;
		const upperReqHosts = [reqUrl.hostname.toUpperCase()];
		if (typeof reqPort === "number") upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
		for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) return true;
		return false;
	}
	function isLoopbackAddress(host) {
		const hostLower = host.toLowerCase();
		return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
	}
	var DecodedURL = class extends URL {
		constructor(url, base) {
			super(url, base);
			this._decodedUsername = decodeURIComponent(super.username);
			this._decodedPassword = decodeURIComponent(super.password);
		}
		get username() {
			return this._decodedUsername;
		}
		get password() {
			return this._decodedPassword;
		}
	};
}));
// node_modules/@actions/github/node_modules/@actions/http-client/lib/index.js
var require_lib = require_rolldown_runtime.__commonJSMin(((exports, module, this$1) => {
	var __createBinding = this$1 && this$1.__createBinding || (Object.create ? (function(o, m, k, k2) {
		if (k2 === void 0) k2 = k;
		var desc = Object.getOwnPropertyDescriptor(m, k);
		if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) desc = {
			enumerable: true,
			get: function() {
				return m[k];
			}
		};
		Object.defineProperty(o, k2, desc);
	}) : (function(o, m, k, k2) {
		if (k2 === void 0) k2 = k;
		o[k2] = m[k];
	}));
	var __setModuleDefault = this$1 && this$1.__setModuleDefault || (Object.create ? (function(o, v) {
		Object.defineProperty(o, "default", {
			enumerable: true,
			value: v
		});
	}) : function(o, v) {
		o["default"] = v;
	});
	var __importStar = this$1 && this$1.__importStar || (function() {
		var ownKeys = function(o) {
			ownKeys = Object.getOwnPropertyNames || function(o) {
				var ar = [];
				for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
				return ar;
			};
			return ownKeys(o);
		};
		return function(mod) {
			if (mod && mod.__esModule) return mod;
			var result = {};
			if (mod != null) {
				for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
			}
			__setModuleDefault(result, mod);
			return result;
		};
	})();
	var __awaiter = this$1 && this$1.__awaiter || function(thisArg, _arguments, P, generator) {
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
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.HttpClient = exports.HttpClientResponse = exports.HttpClientError = exports.MediaTypes = exports.Headers = exports.HttpCodes = void 0;
	exports.getProxyUrl = getProxyUrl;
	exports.isHttps = isHttps;
	const http = __importStar(require("http"));
	const https = __importStar(require("https"));
	const pm = __importStar(require_proxy());
	const tunnel = __importStar(require_unread_files.require_tunnel());
	const undici_1 = require_unread_files.require_undici();
	var HttpCodes;
	(function(HttpCodes) {
		HttpCodes[HttpCodes["OK"] = 200] = "OK";
		HttpCodes[HttpCodes["MultipleChoices"] = 300] = "MultipleChoices";
		HttpCodes[HttpCodes["MovedPermanently"] = 301] = "MovedPermanently";
		HttpCodes[HttpCodes["ResourceMoved"] = 302] = "ResourceMoved";
		HttpCodes[HttpCodes["SeeOther"] = 303] = "SeeOther";
		HttpCodes[HttpCodes["NotModified"] = 304] = "NotModified";
		HttpCodes[HttpCodes["UseProxy"] = 305] = "UseProxy";
		HttpCodes[HttpCodes["SwitchProxy"] = 306] = "SwitchProxy";
		HttpCodes[HttpCodes["TemporaryRedirect"] = 307] = "TemporaryRedirect";
		HttpCodes[HttpCodes["PermanentRedirect"] = 308] = "PermanentRedirect";
		HttpCodes[HttpCodes["BadRequest"] = 400] = "BadRequest";
		HttpCodes[HttpCodes["Unauthorized"] = 401] = "Unauthorized";
		HttpCodes[HttpCodes["PaymentRequired"] = 402] = "PaymentRequired";
		HttpCodes[HttpCodes["Forbidden"] = 403] = "Forbidden";
		HttpCodes[HttpCodes["NotFound"] = 404] = "NotFound";
		HttpCodes[HttpCodes["MethodNotAllowed"] = 405] = "MethodNotAllowed";
		HttpCodes[HttpCodes["NotAcceptable"] = 406] = "NotAcceptable";
		HttpCodes[HttpCodes["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
		HttpCodes[HttpCodes["RequestTimeout"] = 408] = "RequestTimeout";
		HttpCodes[HttpCodes["Conflict"] = 409] = "Conflict";
		HttpCodes[HttpCodes["Gone"] = 410] = "Gone";
		HttpCodes[HttpCodes["TooManyRequests"] = 429] = "TooManyRequests";
		HttpCodes[HttpCodes["InternalServerError"] = 500] = "InternalServerError";
		HttpCodes[HttpCodes["NotImplemented"] = 501] = "NotImplemented";
		HttpCodes[HttpCodes["BadGateway"] = 502] = "BadGateway";
		HttpCodes[HttpCodes["ServiceUnavailable"] = 503] = "ServiceUnavailable";
		HttpCodes[HttpCodes["GatewayTimeout"] = 504] = "GatewayTimeout";
	})(HttpCodes || (exports.HttpCodes = HttpCodes = {}));
	var Headers;
	(function(Headers) {
		Headers["Accept"] = "accept";
		Headers["ContentType"] = "content-type";
	})(Headers || (exports.Headers = Headers = {}));
	var MediaTypes;
	(function(MediaTypes) {
		MediaTypes["ApplicationJson"] = "application/json";
	})(MediaTypes || (exports.MediaTypes = MediaTypes = {}));
	function getProxyUrl(serverUrl) {
		const proxyUrl = pm.getProxyUrl(new URL(serverUrl));
		return proxyUrl ? proxyUrl.href : "";
	}
	const HttpRedirectCodes = [
		HttpCodes.MovedPermanently,
		HttpCodes.ResourceMoved,
		HttpCodes.SeeOther,
		HttpCodes.TemporaryRedirect,
		HttpCodes.PermanentRedirect
	];
	const HttpResponseRetryCodes = [
		HttpCodes.BadGateway,
		HttpCodes.ServiceUnavailable,
		HttpCodes.GatewayTimeout
	];
	const RetryableHttpVerbs = [
		"OPTIONS",
		"GET",
		"DELETE",
		"HEAD"
	];
	const ExponentialBackoffCeiling = 10;
	const ExponentialBackoffTimeSlice = 5;
	var HttpClientError = class HttpClientError extends Error {
		constructor(message, statusCode) {
			super(message);
			this.name = "HttpClientError";
			this.statusCode = statusCode;
			Object.setPrototypeOf(this, HttpClientError.prototype);
		}
	};
	exports.HttpClientError = HttpClientError;
	var HttpClientResponse = class {
		constructor(message) {
			this.message = message;
		}
		readBody() {
			return __awaiter(this, void 0, void 0, function* () {
				return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
					let output = Buffer.alloc(0);
					this.message.on("data", (chunk) => {
						output = Buffer.concat([output, chunk]);
					});
					this.message.on("end", () => {
						resolve(output.toString());
					});
				}));
			});
		}
		readBodyBuffer() {
			return __awaiter(this, void 0, void 0, function* () {
				return new Promise((resolve) => __awaiter(this, void 0, void 0, function* () {
					const chunks = [];
					this.message.on("data", (chunk) => {
						chunks.push(chunk);
					});
					this.message.on("end", () => {
						resolve(Buffer.concat(chunks));
					});
				}));
			});
		}
	};
	exports.HttpClientResponse = HttpClientResponse;
	function isHttps(requestUrl) {
		return new URL(requestUrl).protocol === "https:";
	}
	var HttpClient = class {
		constructor(userAgent, handlers, requestOptions) {
			this._ignoreSslError = false;
			this._allowRedirects = true;
			this._allowRedirectDowngrade = false;
			this._maxRedirects = 50;
			this._allowRetries = false;
			this._maxRetries = 1;
			this._keepAlive = false;
			this._disposed = false;
			this.userAgent = this._getUserAgentWithOrchestrationId(userAgent);
			this.handlers = handlers || [];
			this.requestOptions = requestOptions;
			if (requestOptions) {
				if (requestOptions.ignoreSslError != null) this._ignoreSslError = requestOptions.ignoreSslError;
				this._socketTimeout = requestOptions.socketTimeout;
				if (requestOptions.allowRedirects != null) this._allowRedirects = requestOptions.allowRedirects;
				if (requestOptions.allowRedirectDowngrade != null) this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
				if (requestOptions.maxRedirects != null) this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
				if (requestOptions.keepAlive != null) this._keepAlive = requestOptions.keepAlive;
				if (requestOptions.allowRetries != null) this._allowRetries = requestOptions.allowRetries;
				if (requestOptions.maxRetries != null) this._maxRetries = requestOptions.maxRetries;
			}
		}
		options(requestUrl, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
			});
		}
		get(requestUrl, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("GET", requestUrl, null, additionalHeaders || {});
			});
		}
		del(requestUrl, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("DELETE", requestUrl, null, additionalHeaders || {});
			});
		}
		post(requestUrl, data, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("POST", requestUrl, data, additionalHeaders || {});
			});
		}
		patch(requestUrl, data, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("PATCH", requestUrl, data, additionalHeaders || {});
			});
		}
		put(requestUrl, data, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("PUT", requestUrl, data, additionalHeaders || {});
			});
		}
		head(requestUrl, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request("HEAD", requestUrl, null, additionalHeaders || {});
			});
		}
		sendStream(verb, requestUrl, stream, additionalHeaders) {
			return __awaiter(this, void 0, void 0, function* () {
				return this.request(verb, requestUrl, stream, additionalHeaders);
			});
		}
		getJson(requestUrl_1) {
			return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
				additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
				const res = yield this.get(requestUrl, additionalHeaders);
				return this._processResponse(res, this.requestOptions);
			});
		}
		postJson(requestUrl_1, obj_1) {
			return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
				const data = JSON.stringify(obj, null, 2);
				additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
				additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
				const res = yield this.post(requestUrl, data, additionalHeaders);
				return this._processResponse(res, this.requestOptions);
			});
		}
		putJson(requestUrl_1, obj_1) {
			return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
				const data = JSON.stringify(obj, null, 2);
				additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
				additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
				const res = yield this.put(requestUrl, data, additionalHeaders);
				return this._processResponse(res, this.requestOptions);
			});
		}
		patchJson(requestUrl_1, obj_1) {
			return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
				const data = JSON.stringify(obj, null, 2);
				additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
				additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
				const res = yield this.patch(requestUrl, data, additionalHeaders);
				return this._processResponse(res, this.requestOptions);
			});
		}
		request(verb, requestUrl, data, headers) {
			return __awaiter(this, void 0, void 0, function* () {
				if (this._disposed) throw new Error("Client has already been disposed.");
				const parsedUrl = new URL(requestUrl);
				let info = this._prepareRequest(verb, parsedUrl, headers);
				const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb) ? this._maxRetries + 1 : 1;
				let numTries = 0;
				let response;
				do {
					response = yield this.requestRaw(info, data);
					if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
						let authenticationHandler;
						for (const handler of this.handlers) if (handler.canHandleAuthentication(response)) {
							authenticationHandler = handler;
							break;
						}
						if (authenticationHandler) return authenticationHandler.handleAuthentication(this, info, data);
						else return response;
					}
					let redirectsRemaining = this._maxRedirects;
					while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
						const redirectUrl = response.message.headers["location"];
						if (!redirectUrl) break;
						const parsedRedirectUrl = new URL(redirectUrl);
						if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
						yield response.readBody();
						if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
							for (const header in headers) if (header.toLowerCase() === "authorization") delete headers[header];
						}
						info = this._prepareRequest(verb, parsedRedirectUrl, headers);
						response = yield this.requestRaw(info, data);
						redirectsRemaining--;
					}
					if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) return response;
					numTries += 1;
					if (numTries < maxTries) {
						yield response.readBody();
						yield this._performExponentialBackoff(numTries);
					}
				} while (numTries < maxTries);
				return response;
			});
		}
		dispose() {
			if (this._agent) this._agent.destroy();
			this._disposed = true;
		}
		requestRaw(info, data) {
			return __awaiter(this, void 0, void 0, function* () {
				return new Promise((resolve, reject) => {
					function callbackForResult(err, res) {
						if (err) reject(err);
						else if (!res) reject(new Error("Unknown error"));
						else resolve(res);
					}
					this.requestRawWithCallback(info, data, callbackForResult);
				});
			});
		}
		requestRawWithCallback(info, data, onResult) {
			if (typeof data === "string") {
				if (!info.options.headers) info.options.headers = {};
				info.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
			}
			let callbackCalled = false;
			function handleResult(err, res) {
				if (!callbackCalled) {
					callbackCalled = true;
					onResult(err, res);
				}
			}
			const req = info.httpModule.request(info.options, (msg) => {
				handleResult(void 0, new HttpClientResponse(msg));
			});
			let socket;
			req.on("socket", (sock) => {
				socket = sock;
			});
			req.setTimeout(this._socketTimeout || 18e4, () => {
				if (socket) socket.end();
				handleResult(new Error(`Request timeout: ${info.options.path}`));
			});
			req.on("error", function(err) {
				handleResult(err);
			});
			if (data && typeof data === "string") req.write(data, "utf8");
			if (data && typeof data !== "string") {
				data.on("close", function() {
					req.end();
				});
				data.pipe(req);
			} else req.end();
		}
		getAgent(serverUrl) {
			const parsedUrl = new URL(serverUrl);
			return this._getAgent(parsedUrl);
		}
		getAgentDispatcher(serverUrl) {
			const parsedUrl = new URL(serverUrl);
			const proxyUrl = pm.getProxyUrl(parsedUrl);
			if (!(proxyUrl && proxyUrl.hostname)) return;
			return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
		}
		_prepareRequest(method, requestUrl, headers) {
			const info = {};
			info.parsedUrl = requestUrl;
			const usingSsl = info.parsedUrl.protocol === "https:";
			info.httpModule = usingSsl ? https : http;
			const defaultPort = usingSsl ? 443 : 80;
			info.options = {};
			info.options.host = info.parsedUrl.hostname;
			info.options.port = info.parsedUrl.port ? parseInt(info.parsedUrl.port) : defaultPort;
			info.options.path = (info.parsedUrl.pathname || "") + (info.parsedUrl.search || "");
			info.options.method = method;
			info.options.headers = this._mergeHeaders(headers);
			if (this.userAgent != null) info.options.headers["user-agent"] = this.userAgent;
			info.options.agent = this._getAgent(info.parsedUrl);
			if (this.handlers) for (const handler of this.handlers) handler.prepareRequest(info.options);
			return info;
		}
		_mergeHeaders(headers) {
			if (this.requestOptions && this.requestOptions.headers) return Object.assign({}, lowercaseKeys(this.requestOptions.headers), lowercaseKeys(headers || {}));
			return lowercaseKeys(headers || {});
		}
		_getExistingOrDefaultHeader(additionalHeaders, header, _default) {
			let clientHeader;
			if (this.requestOptions && this.requestOptions.headers) {
				const headerValue = lowercaseKeys(this.requestOptions.headers)[header];
				if (headerValue) clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
			}
			const additionalValue = additionalHeaders[header];
			if (additionalValue !== void 0) return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
			if (clientHeader !== void 0) return clientHeader;
			return _default;
		}
		_getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
			let clientHeader;
			if (this.requestOptions && this.requestOptions.headers) {
				const headerValue = lowercaseKeys(this.requestOptions.headers)[Headers.ContentType];
				if (headerValue) {
					if (typeof headerValue === "number") clientHeader = String(headerValue);
					else if (Array.isArray(headerValue)) clientHeader = headerValue.join(", ");
					else clientHeader = headerValue;
				}
			}
			const additionalValue = additionalHeaders[Headers.ContentType];
			if (additionalValue !== void 0) {
				if (typeof additionalValue === "number") return String(additionalValue);
				else if (Array.isArray(additionalValue)) return additionalValue.join(", ");
				else return additionalValue;
			}
			if (clientHeader !== void 0) return clientHeader;
			return _default;
		}
		_getAgent(parsedUrl) {
			let agent;
			const proxyUrl = pm.getProxyUrl(parsedUrl);
			const useProxy = proxyUrl && proxyUrl.hostname;
			if (this._keepAlive && useProxy) agent = this._proxyAgent;
			if (!useProxy) agent = this._agent;
			if (agent) return agent;
			const usingSsl = parsedUrl.protocol === "https:";
			let maxSockets = 100;
			if (this.requestOptions) maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
			if (proxyUrl && proxyUrl.hostname) {
				const agentOptions = {
					maxSockets,
					keepAlive: this._keepAlive,
					proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && { proxyAuth: `${proxyUrl.username}:${proxyUrl.password}` }), {
						host: proxyUrl.hostname,
						port: proxyUrl.port
					})
				};
				let tunnelAgent;
				const overHttps = proxyUrl.protocol === "https:";
				if (usingSsl) tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
				else tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
				agent = tunnelAgent(agentOptions);
				this._proxyAgent = agent;
			}
			if (!agent) {
				const options = {
					keepAlive: this._keepAlive,
					maxSockets
				};
				agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
				this._agent = agent;
			}
			if (usingSsl && this._ignoreSslError) agent.options = Object.assign(agent.options || {}, { rejectUnauthorized: false });
			return agent;
		}
		_getProxyAgentDispatcher(parsedUrl, proxyUrl) {
			let proxyAgent;
			if (this._keepAlive) proxyAgent = this._proxyAgentDispatcher;
			if (proxyAgent) return proxyAgent;
			const usingSsl = parsedUrl.protocol === "https:";
			proxyAgent = new undici_1.ProxyAgent(Object.assign({
				uri: proxyUrl.href,
				pipelining: !this._keepAlive ? 0 : 1
			}, (proxyUrl.username || proxyUrl.password) && { token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}` }));
			this._proxyAgentDispatcher = proxyAgent;
			if (usingSsl && this._ignoreSslError) proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, { rejectUnauthorized: false });
			return proxyAgent;
		}
		_getUserAgentWithOrchestrationId(userAgent) {
			const baseUserAgent = userAgent || "actions/http-client";
			const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
			if (orchId) return `${baseUserAgent} actions_orchestration_id/${orchId.replace(/[^a-z0-9_.-]/gi, "_")}`;
			return baseUserAgent;
		}
		_performExponentialBackoff(retryNumber) {
			return __awaiter(this, void 0, void 0, function* () {
				retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
				const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
				return new Promise((resolve) => setTimeout(() => resolve(), ms));
			});
		}
		_processResponse(res, options) {
			return __awaiter(this, void 0, void 0, function* () {
				return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
					const statusCode = res.message.statusCode || 0;
					const response = {
						statusCode,
						result: null,
						headers: {}
					};
					if (statusCode === HttpCodes.NotFound) resolve(response);
					function dateTimeDeserializer(key, value) {
						if (typeof value === "string") {
							const a = new Date(value);
							if (!isNaN(a.valueOf())) return a;
						}
						return value;
					}
					let obj;
					let contents;
					try {
						contents = yield res.readBody();
						if (contents && contents.length > 0) {
							if (options && options.deserializeDates) obj = JSON.parse(contents, dateTimeDeserializer);
							else obj = JSON.parse(contents);
							response.result = obj;
						}
						response.headers = res.message.headers;
					} catch (err) {}
					if (statusCode > 299) {
						let msg;
						if (obj && obj.message) msg = obj.message;
						else if (contents && contents.length > 0) msg = contents;
						else msg = `Failed request: (${statusCode})`;
						const err = new HttpClientError(msg, statusCode);
						err.result = response.result;
						reject(err);
					} else resolve(response);
				}));
			});
		}
	};
	exports.HttpClient = HttpClient;
	const lowercaseKeys = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});
}));
// node_modules/@actions/github/lib/internal/utils.js
var import_lib = require_rolldown_runtime.__toESM(require_lib(), 1);
var import_undici = require_unread_files.require_undici();
var __awaiter = (0, function(thisArg, _arguments, P, generator) {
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
});
function getAuthString(token, options) {
	if (!token && !options.auth) throw new Error("Parameter token or opts.auth is required");
	else if (token && options.auth) throw new Error("Parameters token and opts.auth may not both be specified");
	return typeof options.auth === "string" ? options.auth : `token ${token}`;
}
function getProxyAgent(destinationUrl) {
	return new import_lib.HttpClient().getAgent(destinationUrl);
}
function getProxyAgentDispatcher(destinationUrl) {
	return new import_lib.HttpClient().getAgentDispatcher(destinationUrl);
}
function getProxyFetch(destinationUrl) {
	const httpDispatcher = getProxyAgentDispatcher(destinationUrl);
	const proxyFetch = (url, opts) => __awaiter(this, void 0, void 0, function* () {
		return (0, import_undici.fetch)(url, Object.assign(Object.assign({}, opts), { dispatcher: httpDispatcher }));
	});
	return proxyFetch;
}
function getApiBaseUrl() {
	return process.env["GITHUB_API_URL"] || "https://api.github.com";
}
function getUserAgentWithOrchestrationId(baseUserAgent) {
	var _a;
	const orchId = (_a = process.env["ACTIONS_ORCHESTRATION_ID"]) === null || _a === void 0 ? void 0 : _a.trim();
	if (orchId) {
		const tag = `actions_orchestration_id/${orchId.replace(/[^a-z0-9_.-]/gi, "_")}`;
		if (baseUserAgent === null || baseUserAgent === void 0 ? void 0 : baseUserAgent.includes(tag)) return baseUserAgent;
		return `${baseUserAgent ? `${baseUserAgent} ` : ""}${tag}`;
	}
	return baseUserAgent;
}
new Context();
const baseUrl = getApiBaseUrl();
const defaults = {
	baseUrl,
	request: {
		agent: getProxyAgent(baseUrl),
		fetch: getProxyFetch(baseUrl)
	}
};
const GitHub = require_unread_files.Octokit.plugin(require_unread_files.restEndpointMethods, require_unread_files.paginateRest).defaults(defaults);
function getOctokitOptions(token, options) {
	const opts = Object.assign({}, options || {});
	const auth = getAuthString(token, opts);
	if (auth) opts.auth = auth;
	const userAgent = getUserAgentWithOrchestrationId(opts.userAgent);
	if (userAgent) opts.userAgent = userAgent;
	return opts;
}
// node_modules/@actions/github/lib/github.js
const context = new Context();
function getOctokit(token, options, ...additionalPlugins) {
	return new (GitHub.plugin(...additionalPlugins))(getOctokitOptions(token, options));
}
// src/action/context.ts
function connectWith({ token }, deadline) {
	return require_unread_files.connect({
		token,
		apiUrl: context.apiUrl,
		deadline
	});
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
		tag: /^refs\/tags\/(.+)/.exec(context.ref ?? "")?.[1],
		defaultBranch: payload.repository?.default_branch,
		headRepository: head?.owner && {
			id: head.id,
			owner: head.owner.login
		},
		fromFork: pull?.head?.repo?.id !== pull?.base?.repo?.id && pull?.base?.repo !== void 0,
		pull: number ? {
			number,
			baseBranch: pull?.base?.ref
		} : void 0
	};
}
function currentJob(run, settings) {
	const { matrix, jobId: id } = settings;
	const values = Object.values(matrix);
	const jobName = `${context.job ?? "job"}${values.length > 0 ? ` (${values.join(", ")})` : ""}`;
	return {
		...require_run.factsOfRun(run),
		name: entryName(jobName, settings),
		sha: settings.sha ?? run.sha,
		url: require_run.jobUrl(run, id),
		id,
		step: require_empty_report.digest(context.job, Object.entries(matrix).sort(), context.action, settings.name),
		script: require_empty_report.digest(settings.run, settings.workingDirectory, settings.logs, settings.cores),
		runner: process.env.RUNNER_NAME,
		matrix: values.length > 0 ? matrix : void 0
	};
}
function entryName(jobName, { name }) {
	const [, id, use] = /^(?:([A-Za-z].*)|__.*_(\d+))$/.exec(context.action ?? "") ?? [];
	return name ?? [jobName, id ?? (use && `step ${use}`)].filter(Boolean).join(" / ");
}
// src/github/issues/closed.ts
const LONGEST_CHAIN = 5;
const MOST_ROLE_CHECKS = 5;
const DUPLICATE_COMMENT = /^Duplicate of #(\d+)/im;
const MAINTAINERS = new Set([
	"OWNER",
	"MEMBER",
	"COLLABORATOR"
]);
const ORIGINAL_QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { issue(number: $number) { duplicateOf { number repository { nameWithOwner } } } }
}`;
async function standingOf(tracker, start) {
	let issue = start;
	for (let hops = 0; issue.closed && hops < LONGEST_CHAIN; hops++) {
		const number = await originalOf(tracker, issue);
		if (!number) return {
			issue,
			closedAsFixed: issue.closed.reason === "completed"
		};
		const original = await require_run.ifPossible(tracker.fetch(number));
		if (!original) break;
		issue = original;
	}
	return {
		issue,
		closedAsFixed: false
	};
}
async function originalOf(tracker, { number, closed, comments }) {
	const { repository } = tracker;
	const { api } = tracker.github;
	if (closed?.reason === "duplicate") {
		const original = (await require_run.ifPossible(api.graphql(ORIGINAL_QUERY, {
			...repository,
			number
		})))?.repository?.issue?.duplicateOf;
		const here = `${repository.owner}/${repository.repo}`.toLowerCase();
		if (original?.repository.nameWithOwner.toLowerCase() === here) return original.number;
	}
	if (comments === 0) return void 0;
	const all = await require_run.ifPossible(api.paginate(api.issues.listComments, {
		...repository,
		issue_number: number,
		per_page: 100
	}));
	let checks = 0;
	for (const { body, user, author_association: role } of all?.toReversed() ?? []) {
		const original = Number(DUPLICATE_COMMENT.exec(body ?? "")?.[1]);
		if (!original) continue;
		if (MAINTAINERS.has(role ?? "")) return original;
		if (user?.type === "User" && ++checks <= MOST_ROLE_CHECKS && await mayTriage(tracker, user.login)) return original;
	}
}
async function mayTriage({ github: { api }, repository }, username) {
	const { data } = await require_run.ifPossible(api.repos.getCollaboratorPermissionLevel({
		...repository,
		username
	})) ?? {};
	return data?.permission === "admin" || data?.permission === "write" || data?.role_name === "triage";
}
async function cameAfterFix({ github: { api }, repository }, issue, run) {
	const fix = (await require_run.ifPossible(api.paginate(api.issues.listEvents, {
		...repository,
		issue_number: issue.number,
		per_page: 100
	})))?.findLast(({ event }) => event === "closed")?.commit_id;
	const comparison = fix ? await require_run.ifPossible(api.repos.compareCommitsWithBasehead({
		...run.repository,
		basehead: `${fix}...${run.sha}`,
		per_page: 1
	})) : void 0;
	if (comparison) return comparison.data.status === "ahead" || comparison.data.status === "identical";
	const { data } = await api.repos.getCommit({
		...run.repository,
		ref: run.sha,
		per_page: 1
	});
	return Date.parse(data.commit.committer?.date ?? "") > Date.parse(issue.closed?.at ?? "");
}
// src/github/issues/crowd.ts
const MOST_APART = 5;
function symptomOf({ finding, machine }) {
	const { kind, error, identity, signature, signatureParts, test = "" } = finding;
	const innermost = signatureParts?.[1] ?? signature;
	const name = /^frame (.+)/.exec(innermost)?.[1];
	const isTheTest = name !== void 0 && (require_frames.isTestBody({ function: name }) || test.split(/\W+/).includes(name));
	return require_empty_report.digest(kind, error, machine ?? (identity === "code" && !isTheTest ? innermost : ""));
}
function isListedIn({ listed = [] }, { finding, job }) {
	return listed.some((one) => one.signature === finding.signature && one.job === job);
}
function withListed(record, bugs) {
	const added = bugs.filter((bug) => !isListedIn(record, bug)).map(asListed);
	return added.length > 0 ? {
		...record,
		listed: [...record.listed ?? [], ...added].slice(0, 50)
	} : record;
}
function asListed({ finding: { signature, test, title }, job }) {
	return {
		signature,
		job,
		name: require_unpack.clip(test ?? job ?? title, 120)
	};
}
function crowdAround(bug, unfiled, issues) {
	const symptom = symptomOf(bug);
	const bugs = unfiled.filter((other) => symptomOf(other) === symptom);
	const listedIn = ({ record }) => record.listed?.length ?? 0;
	const alike = issues.filter(({ record, closed }) => record.symptom === symptom && closed?.reason !== "completed");
	const standing = alike.filter(({ closed, record }) => !closed || bugs.some((other) => isListedIn(record, other))).sort((a, b) => listedIn(b) - listedIn(a) || a.number - b.number);
	const counted = alike.filter((issue) => standing.some(({ number }) => number <= issue.number));
	const own = standing.find(({ record }) => isListedIn(record, bug));
	const fresh = bugs.filter((other) => !standing.some(({ record }) => isListedIn(record, other)));
	const size = counted.reduce((sum, issue) => sum + 1 + listedIn(issue), fresh.length);
	return {
		bugs,
		issue: own ?? standing[0],
		isLarge: own !== void 0 || size > MOST_APART
	};
}
// src/github/issues/match.ts
const BASIS_OF = {
	code: "code",
	test: "test",
	none: "kind"
};
const WEAKEST_FIRST = [
	"kind",
	"loose-alias",
	"test",
	"code"
];
function matchIssues(bug, issues) {
	return issues.flatMap((issue) => {
		const match = matchRecord(bug, issue.record);
		return match ? [{
			issue,
			...match
		}] : [];
	}).sort((a, b) => Number(b.isExact) - Number(a.isExact) || Number(b.isOneBug) - Number(a.isOneBug) || WEAKEST_FIRST.indexOf(b.basis) - WEAKEST_FIRST.indexOf(a.basis) || a.issue.number - b.issue.number);
}
function matchRecord(bug, record) {
	const { finding, machine, job } = bug;
	if (machine || record.machine) return machine === record.machine ? {
		basis: "kind",
		isOneBug: true,
		isExact: true
	} : void 0;
	if (isListedIn(record, bug)) return {
		basis: BASIS_OF[finding.identity],
		isOneBug: false,
		isExact: false
	};
	if (require_empty_report.differ(job, record.job) && !record.runs.some(({ jobs }) => jobs.some((name) => require_unread_files.withoutShard(name) === job))) return void 0;
	if (record.signatures.includes(finding.signature)) return {
		basis: BASIS_OF[finding.identity],
		isOneBug: true,
		isExact: true
	};
	const likeness = require_unread_files.likenessOf(finding, record.best);
	return likeness && {
		...likeness,
		isExact: false
	};
}
// src/github/stored.ts
const VERSION = 1;
const STORED = /<!-- gpu-triage:data v(\d+) ([A-Za-z0-9+/=]+) -->/;
const LARGEST_DATA = 16 << 20;
function store(data) {
	const json = JSON.stringify(data, (_, value) => typeof value === "string" ? require_unpack.clip(value, require_markup.FULL_DETAIL.command) : value);
	const packed = (0, node_zlib.brotliCompressSync)(json, { params: { [node_zlib.constants.BROTLI_PARAM_QUALITY]: 6 } });
	return `<!-- gpu-triage:data v${VERSION} ${packed.toString("base64")} -->`;
}
function load(body, schema) {
	const [, version, packed = ""] = STORED.exec(body) ?? [];
	if (Number(version) > VERSION) throw new Error("a newer gpu-triage wrote it. Use the same version in all workflows");
	try {
		const json = (0, node_zlib.brotliDecompressSync)(Buffer.from(packed, "base64"), { maxOutputLength: LARGEST_DATA });
		return schema.parse(JSON.parse(json.toString()));
	} catch {
		return;
	}
}
// src/github/writes.ts
function noting(writes) {
	return async (planner) => void writes.push(...(await planner()).writes);
}
async function apply(github, plan) {
	for (const write of plan.writes) {
		if (plan.isCurrent && !await plan.isCurrent(write)) continue;
		const issue = await send(github, write, plan);
		if (issue) await plan.onIssue?.(issue, write);
	}
}
async function send({ api: { actions, issues } }, write, { onComment }) {
	const { repository } = write;
	switch (write.type) {
		case "create-issue": return (await issues.create({
			...repository,
			title: write.title,
			body: write.body,
			labels: write.labels
		})).data;
		case "update-issue": return (await issues.update({
			...repository,
			issue_number: write.number,
			...write.changes
		})).data;
		case "create-comment": {
			const { data } = await issues.createComment({
				...repository,
				issue_number: write.pullNumber,
				body: write.body
			});
			onComment?.(data.id);
			return;
		}
		case "update-comment":
			await issues.updateComment({
				...repository,
				comment_id: write.id,
				body: write.body
			}).catch(unlessDeleted);
			return;
		case "delete-comment":
			await issues.deleteComment({
				...repository,
				comment_id: write.id
			}).catch(unlessDeleted);
			return;
		case "rerun":
			if (write.onlyJobId) await actions.reRunJobForWorkflowRun({
				...repository,
				job_id: write.onlyJobId
			});
			else await actions.reRunWorkflowFailedJobs({
				...repository,
				run_id: write.runId
			});
			return;
	}
}
function unlessDeleted(error) {
	if (require_run.statusOf(error) !== 404) throw error;
}
const MOST_ROUNDS = 30;
const MOST_OUTAGES = 2;
const SETTLE_BEATS = 2;
async function converge(github, planner) {
	let previous;
	let outages = 0;
	for (let count = 0; count < MOST_ROUNDS; count++) {
		try {
			const plan = await planner();
			const { writes, isWaiting, state } = plan;
			if (writes.length === 0 && !isWaiting && (state === previous || state === "")) return;
			await apply(github, plan);
			previous = state;
		} catch (error) {
			if (!(error instanceof require_unread_files.Postponed) && !(require_run.isOutage(error) && ++outages <= MOST_OUTAGES)) throw error;
			previous = void 0;
		}
		await require_unread_files.pause(SETTLE_BEATS * github.beatMs * (1 + Math.random()), github.deadline);
	}
	throw new Error("other jobs kept changing it. Publish once for the whole run with `mode: report`");
}
// src/github/verdict.ts
const verdictsOn = (occurrences) => occurrences.flatMap(({ report, finding }) => !finding.retryable && report.verdicts?.[finding.signature] || []);
const passedRunOf = (occurrences) => verdictsOn(occurrences).find(({ passedOnBase }) => passedOnBase)?.passedOnBase;
function mostUrgentFirst(bugs) {
	const isOld = ({ match, crashedOnBase, passedOnBase }) => !passedOnBase && (match === "known" || Boolean(crashedOnBase?.isCertain));
	const excuseOf = (bug) => require_unread_files.isMachinesFault(bug) ? 2 : Number(verdictsOn(bug.occurrences).some(isOld));
	return bugs.toSorted((a, b) => excuseOf(a) - excuseOf(b) || b.occurrences.length - a.occurrences.length);
}
function verdictOf(bug, { isDated = true } = {}) {
	const { occurrences } = bug;
	if (require_unread_files.isMachinesFault(bug)) {
		const reports = occurrences.map(({ report }) => report);
		const runners = [...new Set(reports.flatMap(({ job }) => job.runner ?? []))].map((runner) => require_markup.code(runner, 80));
		const ranOn = runners.length > 0 ? ` (it ran on ${require_unpack.firstOf(runners, 3).join(", ")})` : "";
		if (reports.some(({ job }) => job.asksForRetry)) return `**${require_markup.machinesFault(false)}**${ranOn}; gpu-triage asks for one rerun, and the run's page shows what came of that`;
		return `**${require_markup.machinesFault(reports.every(({ findings }) => require_markup.isWorthRetrying(findings)))}**${ranOn}`;
	}
	const verdicts = verdictsOn(occurrences);
	const when = isDated ? whenOf : () => "";
	const [first] = verdicts;
	const pass = passOnBase(bug);
	const crashes = verdicts.flatMap(({ crashedOnBase }) => crashedOnBase ?? []);
	const crash = crashes.find(({ isCertain }) => isCertain) ?? crashes[0];
	const isIssueBest = first?.match === "known" || !crash?.isCertain;
	const match = first?.issue && isIssueBest ? matchOf(first, first.issue) : crash && crashOnBase(crash, when(crash));
	if (match) return pass ? `${match}; but ${pass.words}${when(pass.run)}, so this change may still be the cause` : match;
	const otherSetup = otherSetupOf(bug);
	if (pass) return `**${first?.match === "unmatched" ? "New:" : "Issues not checked;"} ${pass.words}**${when(pass.run)}${otherSetup ? `, but the last good run had another ${otherSetup}` : ""}`;
	return first?.match === "unmatched" ? "**No matching issue**" : void 0;
}
function passOnBase({ occurrences }) {
	const byJob = require_empty_report.groupsOf(occurrences, ({ report: { job } }) => require_unread_files.listedName(job));
	const jobCount = byJob.length;
	const passed = byJob.flatMap((ofJob) => passedRunOf(ofJob) ?? []);
	if (!passed[0]) return void 0;
	const all = jobCount === 1 ? "this job passes" : "these jobs pass";
	const some = `${passed.length} of these jobs ${passed.length === 1 ? "passes" : "pass"}`;
	return {
		words: `${passed.length === jobCount ? all : some} on ${require_markup.link(require_markup.code(passed[0].branch, 80), passed[0].url)}`,
		run: passed[0]
	};
}
function crashOnBase(crash, when) {
	const branch = require_markup.link(require_markup.code(crash.branch, 80), crash.url);
	return crash.isCertain ? `**Also crashes on ${branch}**${when}` : `**Possibly also on ${branch}**${when}, where the same test crashes`;
}
function whenOf({ sha, date, inQueue }) {
	return sha && date ? ` (${inQueue ? "in its merge queue, " : ""}at ${require_markup.code(sha.slice(0, 7))} on ${require_markup.prose(date)})` : "";
}
function matchOf({ match, byLooseAlias }, { number, url, runs, since, fixed }) {
	const issue = require_markup.link(`#${number}`, url);
	if (match === "possibly") return `**Possibly ${issue}** (only ${byLooseAlias ? "a signature that different bugs can share" : "the test"} matches${fixed ? ", and that issue is closed" : ""})`;
	if (fixed) return `**Same as ${issue}, which was closed as fixed** (this branch may lack the fix)`;
	return `**Known: ${issue}**, seen in ${require_unpack.plural(runs, "run")} since ${require_markup.prose(since)}`;
}
function otherSetupOf(bug) {
	const others = require_unread_files.changesOf(bug).filter((change) => change.type !== "machine" && require_terminal.weightOf(change, bug.finding) > 0);
	const [change] = require_terminal.likeliestFirst(others, bug.finding);
	if (!change) return void 0;
	const { type, what } = change;
	return type === "driver" || type === "image" ? type : type === "gpu" ? "GPU" : require_markup.code(what, 60);
}
function setupCheckOf(bug) {
	const pass = passedRunOf(bug.occurrences);
	return pass && otherSetupOf(bug) && `Run ${require_markup.code(pass.branch, 80)} on this setup to see whether it crashes too.`;
}
// src/github/surroundings.ts
const JOBS_IN_LINE = 3;
const MOST_JOBS = 100;
const LINES_BEFORE_FAULT = 3;
function surroundingsOf(bug, repositoryUrl, detail, allJobs = []) {
	const { job, verdicts, baseline } = bug.occurrences[0].report;
	const changedFile = verdicts?.[bug.finding.signature]?.changedFile;
	const path = changedFile ?? sourcePathOf(job, bug.finding.location?.file);
	const jobs = jobsOf(bug);
	const links = jobs.map(require_terminal.jobLink);
	const isLong = jobs.length > JOBS_IN_LINE;
	const url = path && blobUrl(repositoryUrl, job.sha, path);
	const goodUrl = baseline?.run && `${repositoryUrl}/actions/runs/${baseline.run.id}/job/${baseline.run.jobId}`;
	const changes = require_terminal.changesSection(require_unread_files.changesOf(bug), bug.finding, detail, goodUrl);
	return {
		verdict: verdictOf(bug),
		jobs: [isLong ? require_unpack.plural(jobs.length, "job") : links.join(", "), sharedBy(jobs, allJobs)].filter(Boolean).join(", "),
		source: path && url ? {
			path,
			url,
			changed: Boolean(changedFile)
		} : void 0,
		snippet: path && url && snippetUrl(url, path, bug.finding),
		changed: require_markup.paragraphs(changes.shown, setupCheckOf(bug)),
		footer: require_markup.paragraphs(isLong && require_markup.folded("Jobs", require_markup.bullets(require_unpack.firstOf(links, Math.min(MOST_JOBS, detail.items * 5 + 5)))), changes.rest, require_terminal.machineSection(bug.occurrences[0].report, detail), require_terminal.filesSection(bug.occurrences[0].report, detail), `<sub>${require_markup.dotted(`Commit ${require_markup.code(job.sha.slice(0, 7))}`, job.artifactUrl && require_markup.link("Artifact", job.artifactUrl), `Signature ${require_markup.code(bug.finding.signature)}`)}</sub>`)
	};
}
function jobsOf({ occurrences }) {
	const jobs = [...new Set(occurrences.map(({ report }) => report.job))];
	const toldBySteps = new Set(jobs.filter(({ step }) => step).map(require_unread_files.listedName));
	return jobs.filter(({ step, name }) => step || !toldBySteps.has(name));
}
function sourcePathOf({ sourcePaths = {} }, file) {
	const path = file !== void 0 && Object.hasOwn(sourcePaths, file) ? sourcePaths[file] : void 0;
	return path?.split("/").includes("..") ? void 0 : path;
}
function blobUrl(repositoryUrl, sha, path) {
	return `${repositoryUrl}/blob/${sha}/${Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/")}`;
}
function snippetUrl(fileUrl, path, { location }) {
	const line = location?.line ?? 0;
	if (line < 1 || !/^[\w./-]{1,300}$/.test(path) || /gh-\d/i.test(path)) return void 0;
	return `${fileUrl}#${line > 1 ? `L${Math.max(1, line - LINES_BEFORE_FAULT)}-` : ""}L${line}`;
}
function sharedBy(jobs, allJobs) {
	const [first = [], ...others] = jobs.map(matrixValues);
	const shared = first.filter((value) => others.length > 0 && others.every((values) => values.includes(value)));
	const stems = new Set(jobs.map((job) => require_unread_files.splitName(require_unread_files.listedName(job)).stem));
	const legs = allJobs.map(require_unread_files.splitName).filter(({ stem, values }) => stems.has(stem) && values.length > 0);
	const telling = shared.filter((value) => legs.some(({ values }) => !values.includes(value)));
	const shown = (values) => values.slice(0, 3).map((value) => require_markup.code(value, 60)).join(" and ");
	if (telling.length > 0) return `only on ${shown(telling)}`;
	return legs.length === 0 && shared.length > 0 ? `all on ${shown(shared)}` : "";
}
function matrixValues(job) {
	const named = require_unread_files.splitName(require_unread_files.listedName(job)).values;
	return named.length > 0 ? named : Object.values(job.matrix ?? {});
}
// src/github/issues/since.ts
const sinceSchema = require_finding.object({
	good: require_finding.object({
		sha: require_finding.string(),
		url: require_finding.string(),
		date: require_finding.string(),
		runId: require_finding.int()
	}),
	bad: require_finding.object({
		sha: require_finding.string(),
		runId: require_finding.int(),
		attempt: require_finding.int()
	}),
	range: require_finding.optional(require_finding.object({
		url: require_finding.string(),
		commits: require_finding.int()
	})),
	suspect: require_finding.optional(require_finding.object({
		sha: require_finding.string(),
		url: require_finding.string(),
		file: require_finding.string()
	})),
	changes: require_finding.array(require_finding.object({
		what: require_finding.string(),
		before: require_finding.string(),
		after: require_finding.string(),
		matters: require_finding.boolean()
	})),
	hasRepeated: require_finding.optional(require_finding.boolean()),
	comesAndGoes: require_finding.optional(require_finding.boolean())
});
const LONGEST_VALUE = 100;
const asked = new WeakMap();
async function sinceOf(github, run, bug, stored) {
	if (stored && run.id >= stored.bad.runId) return metAgain(stored, run, bug);
	const since = await require_identify.remembered(asked, bug, () => firstMet(github, run, bug));
	if (!since || !stored) return since;
	return {
		...since,
		hasRepeated: true,
		comesAndGoes: stored.comesAndGoes || stored.good.runId > run.id
	};
}
const goodRunsOf = ({ occurrences }) => occurrences.flatMap(({ report }) => report.baseline?.run ?? []).sort((a, b) => b.id - a.id);
const attemptOf = ({ occurrences }) => Math.max(...occurrences.map(({ report }) => report.job.attempt));
function metAgain(stored, run, bug) {
	const { runId, attempt } = stored.bad;
	if (run.id === runId && attemptOf(bug) === attempt) return stored;
	const hasPassedSince = bug.passedOnRetry || goodRunsOf(bug).some(({ id }) => id >= runId);
	return {
		...stored,
		hasRepeated: true,
		...hasPassedSince && { comesAndGoes: true }
	};
}
async function firstMet({ api }, run, bug) {
	const good = goodRunsOf(bug).at(-1);
	if (!good?.sha || require_unread_files.isMachinesFault(bug)) return void 0;
	const { job } = bug.occurrences[0].report;
	const short = (text) => require_unpack.clip(text, LONGEST_VALUE);
	const since = {
		good: {
			sha: good.sha,
			url: require_run.jobUrl({
				...run,
				id: good.id
			}, good.jobId),
			date: good.date,
			runId: good.id
		},
		bad: {
			sha: run.sha,
			runId: run.id,
			attempt: attemptOf(bug)
		},
		changes: require_terminal.likeliestFirst(require_unread_files.changesOf(bug), bug.finding).slice(0, 4).map((change) => ({
			what: short(change.what),
			before: short(change.before),
			after: short(change.after),
			matters: require_terminal.weightOf(change, bug.finding) > 0
		})),
		comesAndGoes: bug.passedOnRetry
	};
	if (good.sha === run.sha) return since;
	const basehead = `${good.sha}...${run.sha}`;
	const compared = (await require_run.ifPossible(api.repos.compareCommitsWithBasehead({
		...run.repository,
		basehead
	})))?.data;
	if (compared?.status === "behind") return void 0;
	if (compared?.status !== "ahead") return since;
	since.range = {
		url: `${run.repositoryUrl}/compare/${basehead}`,
		commits: compared.total_commits
	};
	const file = sourcePathOf(job, bug.finding.location?.file);
	if (!file || compared.commits.length < compared.total_commits) return since;
	const [only, ...others] = (await require_run.ifPossible(api.repos.listCommits({
		...run.repository,
		sha: run.sha,
		path: file,
		per_page: 100
	})))?.data.filter(({ sha }) => compared.commits.some((one) => one.sha === sha)) ?? [];
	if (only && others.length === 0) since.suspect = {
		sha: only.sha,
		url: `${run.repositoryUrl}/commit/${only.sha}`,
		file
	};
	return since;
}
function sinceText(since, filedByRun = since.bad.runId) {
	const { good, bad, range, suspect, changes, hasRepeated, comesAndGoes } = since;
	const changed = changes.length > 0 && filedByRun !== bad.runId && `Changed since then: ${changes.map(require_terminal.changeItem).join("; ")}.`;
	const hasOtherSetup = !changed && changes.some(({ matters }) => matters);
	const commit = ({ sha }) => require_markup.code(sha.slice(0, 7));
	const passed = `${require_markup.link("passed", good.url)} on ${require_markup.prose(good.date)}`;
	const doubt = comesAndGoes && "The job has passed since, so the crash comes and goes, and may be older.";
	return (good.sha === bad.sha ? [`**The code did not change:** the same commit, ${commit(good)}, ${passed}.`, changes.length > 0 ? changed || "Look at the changes above." : "The crash may come and go, or something has changed that the logs do not show."] : [
		`**Since when:** the last good commit is ${commit(good)}, which ${passed}, and the first bad one seen is ${commit(bad)}${range ? ` (${require_markup.link(require_unpack.plural(range.commits, "commit"), range.url)})` : ""}.`,
		doubt || hasRepeated && suspect && `The crash has repeated, and only ${require_markup.link(commit(suspect), suspect.url)} in that range touches ${require_markup.code(suspect.file)}.${hasOtherSetup ? " The setup changed too." : ""}`,
		changed
	]).filter(Boolean).join(" ");
}
// src/github/issues/record.ts
const runSchema = require_finding.object({
	id: require_finding.int(),
	attempt: require_finding.int(),
	url: require_finding.string(),
	date: require_finding.string(),
	sha: require_finding.string(),
	branch: require_finding.optional(require_finding.string()),
	jobs: require_finding.array(require_finding.string()),
	passedOnRetry: require_finding.optional(require_finding.boolean())
});
const recordSchema = require_finding.object({
	best: require_finding.pick(require_finding.findingSchema, {
		signature: true,
		aliases: true,
		looseAliases: true,
		testSignature: true,
		identity: true,
		kernel: true
	}),
	signatures: require_finding.array(require_finding.signatureSchema),
	machine: require_finding.optional(require_finding.string()),
	job: require_finding.optional(require_finding.string()),
	symptom: require_finding.optional(require_finding.string()),
	listed: require_finding.optional(require_finding.array(require_finding.object({
		signature: require_finding.signatureSchema,
		job: require_finding.optional(require_finding.string()),
		name: require_finding.string()
	}))),
	filedByRun: require_finding.int(),
	firstSeen: require_finding.string(),
	count: require_finding.int(),
	runs: require_finding.array(runSchema),
	regressedAt: require_finding.optional(require_finding.string()),
	regressionBasis: require_finding.optional(require_finding._enum([
		"code",
		"test",
		"kind"
	])),
	since: require_finding.optional(sinceSchema),
	quiet: require_finding.optional(require_finding.object({
		lastSeen: require_finding.string(),
		passes: require_finding.int(),
		isPartial: require_finding.boolean(),
		workflow: require_finding.optional(require_finding.string()),
		asOf: require_finding.string()
	}))
});
const REMEMBERED_RUNS = 40;
const REMEMBERED_JOBS = 20;
const REMEMBERED_SIGNATURES = 20;
function seenRun(run, { occurrences, passedOnRetry }) {
	const jobs = [...new Set(occurrences.map(({ report: { job } }) => require_unread_files.listedName(job).slice(0, 100)))].sort();
	const date = (run.createdAt ?? new Date().toISOString()).slice(0, 10);
	const attempt = occurrences.reduce((latest, { report }) => Math.max(latest, report.job.attempt), 1);
	const { id, sha, branch } = run;
	return {
		id,
		attempt,
		url: require_run.runUrl({
			...run,
			attempt
		}),
		date,
		sha,
		branch,
		jobs,
		passedOnRetry
	};
}
function newRecord(bug, seen) {
	const { finding, machine, job } = bug;
	return {
		best: identityOf(finding),
		signatures: [finding.signature],
		machine,
		job,
		symptom: symptomOf(bug),
		filedByRun: seen.id,
		firstSeen: seen.date,
		count: 1,
		runs: [seen]
	};
}
function withOccurrence(record, bug, seen) {
	const { finding } = bug;
	return {
		...withRun(record, seen),
		best: require_unread_files.compareIdentities(finding, record.best) > 0 ? identityOf(finding) : record.best,
		signatures: [...new Set([...record.signatures, finding.signature])].slice(0, REMEMBERED_SIGNATURES),
		job: record.job ?? bug.job,
		symptom: record.symptom ?? symptomOf(bug)
	};
}
function withRun(record, seen) {
	const same = sameRunIn(record, seen);
	const jobs = [...new Set([...same?.jobs ?? [], ...seen.jobs])].sort().slice(0, REMEMBERED_JOBS);
	const passedOnRetry = same?.passedOnRetry ?? seen.passedOnRetry;
	const runs = [{
		...same ?? seen,
		jobs,
		passedOnRetry
	}, ...record.runs.filter((run) => run !== same)].sort((a, b) => b.id - a.id || b.attempt - a.attempt).filter((run, index) => index < REMEMBERED_RUNS || run.id === seen.id && run.attempt === seen.attempt);
	if (same) return {
		...record,
		runs
	};
	const [firstSeen = seen.date] = [record.firstSeen, seen.date].sort();
	const quiet = seen.date < (record.quiet?.lastSeen.slice(0, 10) ?? "") ? record.quiet : void 0;
	return {
		...record,
		count: record.count + 1,
		firstSeen,
		runs,
		quiet
	};
}
function withPastRuns(record, past) {
	const mayBeCounted = ({ runs }, { id }) => runs.length >= REMEMBERED_RUNS && runs.every((run) => run.id >= id);
	return past.toSorted((a, b) => b.id - a.id).reduce((sum, seen) => mayBeCounted(sum, seen) ? sum : withRun(sum, seen), record);
}
function isSameRecord(a, b) {
	const asStored = (one) => JSON.parse(JSON.stringify(one));
	return (0, node_util.isDeepStrictEqual)(asStored(a), asStored(b));
}
function sameRunIn({ runs }, { id, attempt }) {
	return runs.find((run) => run.id === id && run.attempt === attempt);
}
function identityOf(finding) {
	const { signature, aliases, looseAliases, testSignature, identity, kernel } = finding;
	return {
		signature,
		aliases,
		looseAliases,
		testSignature,
		identity,
		kernel: kernel && require_unpack.clip(kernel, 200)
	};
}
// src/github/issues/body.ts
const ISSUE_MARKER = /<!-- gpu-triage:issue (v\d+-[0-9a-f]{12}) (code|test|none) -->/;
const SECTION_START = "<!-- gpu-triage:sightings -->";
const SECTION_END = "<!-- /gpu-triage:sightings -->";
const OVERVIEW_START = /<!-- gpu-triage:overview v\d+-[0-9a-f]{12} -->/;
const OVERVIEW_END = "<!-- /gpu-triage:overview -->";
const LONGEST_DIAGNOSIS = 3e4;
const LONGEST_TITLE = 200;
const ROWS = 10;
function issueTitle({ finding, machine, job, passedOnRetry }) {
	const hint = finding.location?.file.replace(/^.*[/\\]/, "") ?? finding.test?.replace(/\[.*/, "") ?? job;
	const place = machine ?? (finding.title.includes("`") && finding.identity === "code" ? void 0 : hint);
	const title = require_rules.inert(place && !finding.title.includes(place) ? `${finding.title} (${place})` : finding.title).replace(/\s+/g, " ");
	return require_unpack.clip((passedOnRetry ? "Flaky: " : "") + title.replaceAll("@", "@​"), LONGEST_TITLE);
}
function issueBody(bug, repositoryUrl, record, similar) {
	const { finding } = bug;
	const diagnosis = require_markup.fitted((detail) => require_terminal.findingBody(finding, detail, surroundingsOf(bug, repositoryUrl, detail)), LONGEST_DIAGNOSIS);
	return require_markup.paragraphs(`<!-- gpu-triage:issue ${finding.signature} ${finding.identity} -->`, similar && `**Possibly the same as ${require_markup.link(`#${similar.number}`, similar.url)}**, which an earlier version of gpu-triage filed. If so, close this issue as its duplicate.`, diagnosis, "---", recordSection(record));
}
function withRecord(body, record) {
	const end = body.lastIndexOf(SECTION_END);
	const start = body.lastIndexOf(SECTION_START, end);
	if (start < 0 || end < 0) return require_markup.paragraphs(body, recordSection(record));
	return body.slice(0, start) + recordSection(record) + body.slice(end + 30);
}
function recordOf(body, createdAt) {
	const stored = load(body.slice(Math.max(0, body.lastIndexOf(SECTION_START))), recordSchema);
	const [, signature, identity] = ISSUE_MARKER.exec(body) ?? [];
	if (stored || !signature) return stored;
	return {
		best: {
			signature,
			aliases: [],
			identity
		},
		signatures: [signature],
		filedByRun: 0,
		firstSeen: createdAt.slice(0, 10),
		count: 1,
		runs: []
	};
}
function withoutMarkers(body) {
	return body.replace(/<!-- \/?gpu-triage:[^>]*-->\s*/g, "");
}
function ownSectionOf(body) {
	if (isOverview(body)) return body.slice(body.search(OVERVIEW_START), body.lastIndexOf(OVERVIEW_END));
	return body.slice(body.lastIndexOf(SECTION_START), body.lastIndexOf(SECTION_END));
}
function startsAsOurs(body) {
	return body.search(ISSUE_MARKER) === 0 || body.search(OVERVIEW_START) === 0;
}
const overviewStart = (id) => `<!-- gpu-triage:overview ${id} -->`;
const isOverview = (body) => OVERVIEW_START.test(body);
function recordSection(record) {
	const { count, firstSeen, runs, best, signatures } = record;
	const lastSeen = runs.map(({ date }) => date).sort().at(-1) ?? firstSeen;
	const isBetterKnown = !require_same_crash.ownSignatures(best).some((signature) => signature === signatures[0]);
	return require_markup.paragraphs(SECTION_START, quietNote(record), regression(record), record.since && sinceText(record.since, record.filedByRun), flakyNote(record), isBetterKnown && `A later run had more evidence${best.kernel ? `, and names the kernel ${require_markup.code(best.kernel)}` : ""} (signature ${require_markup.code(best.signature)}).`, `**Seen in ${require_unpack.plural(count, "run")}**, ${firstSeen === lastSeen ? "" : `first on ${require_markup.prose(firstSeen)} and last `}on ${require_markup.prose(lastSeen)}.`, [
		"| Run | Commit | Branch | Jobs |",
		"|---|---|---|---|",
		...runs.slice(0, ROWS).map(row)
	].join("\n"), listedCrashes(record), store(record), SECTION_END);
}
function listedCrashes({ listed = [] }) {
	if (listed.length === 0) return void 0;
	const count = `${listed.length}${listed.length < 50 ? "" : " or more"}`;
	return require_markup.paragraphs(`**The same error in other tests or jobs (${count}).** One bug may be behind them all, so they get no issues of their own while this one is open.`, require_markup.bullets(listed.map(({ name }) => require_markup.code(name))));
}
function quietNote({ quiet }) {
	if (!quiet) return void 0;
	const { lastSeen, passes, isPartial, workflow, asOf } = quiet;
	const runs = `${isPartial ? "At least " : ""}${require_unpack.plural(passes, "passing run")}${workflow ? ` of ${require_markup.code(workflow)}` : ""}`;
	return `**Not seen since ${require_markup.prose(lastSeen.slice(0, 10))}.** ${runs} since then, as of ${require_markup.prose(asOf)}.`;
}
function flakyNote({ runs }) {
	const hidden = runs.filter(({ passedOnRetry }) => passedOnRetry).length;
	if (hidden === 0) return void 0;
	return `**Flaky:** the test or job that crashed passed on a retry${runs.length === 1 ? "" : ` in ${hidden} of its last ${runs.length} runs`}.`;
}
function regression({ regressedAt, regressionBasis: basis = "code", machine }) {
	if (!regressedAt) return void 0;
	if (machine) return "**Reopened:** the fault came back after this issue was closed.";
	const reason = `reopened because ${require_markup.code(regressedAt.slice(0, 7))}, which came after the fix, crashed in the same way`;
	return basis === "code" ? `**Regression:** ${reason}.` : `**Possible regression:** ${reason}. Only the ${basis === "test" ? "test" : "kind of crash"} matches.`;
}
function row({ date, url, sha, branch, jobs, passedOnRetry }) {
	return `| ${[
		require_markup.link(require_markup.prose(date), url),
		require_markup.cell(sha.slice(0, 7)),
		branch ? require_markup.cell(branch) : "",
		require_unpack.firstOf(jobs.map(require_markup.cell), 3).join(", ") + (passedOnRetry ? " (passed on a retry)" : "")
	].join(" | ")} |`;
}
const ROUNDS_TO_WAIT = 3;
const REOPEN = {
	state: "open",
	state_reason: "reopened"
};
async function planIssues(tracker, run, bugs, { siblings, warn }) {
	const filings = bugs.map((bug) => ({
		bug,
		seen: seenRun(run, bug)
	}));
	const ofEarlierJobs = (await siblings?.except(new Set()) ?? []).flatMap(({ isEarlier, signature }) => isEarlier && signature || []);
	const labelled = await tracker.issues();
	const unfiledIn = (issues) => bugs.filter((bug) => !issues.some(({ record }) => matchRecord(bug, record)?.isOneBug));
	const unmatched = unfiledIn(labelled);
	await tracker.search(unmatched.slice(0, 5).flatMap(({ finding }) => require_same_crash.ownSignatures(finding)));
	let round = 0;
	async function planner() {
		if (round++ > 0 || unmatched.length > 0) await tracker.refresh();
		const issues = await tracker.issues();
		const isUnfiled = (signature) => !issues.some(({ record }) => record.signatures.includes(signature));
		const awaited = new Set(round > ROUNDS_TO_WAIT ? [] : ofEarlierJobs.filter(isUnfiled));
		const draft = {
			tracker,
			run,
			issues,
			unfiled: unfiledIn(issues),
			created: [],
			awaited,
			writes: [],
			isWaiting: false
		};
		planTwins(draft);
		for (const filing of filings) await planFiling(draft, filing);
		const newBodies = draft.writes.flatMap((write) => write.type === "create-issue" ? write.body : []);
		const destinations = new Set(filings.map(({ destination }) => destination?.number));
		const state = [...draft.issues.filter(({ number, record }) => destinations.has(number) || record.runs.some(({ id }) => id === run.id)).map(({ body }) => body), ...newBodies].join();
		return {
			writes: draft.writes,
			isWaiting: draft.isWaiting,
			state,
			...keepingTrack(tracker, warn)
		};
	}
	return {
		planner,
		filings
	};
}
function keepingTrack(tracker, warn) {
	const isCurrent = async (write) => write.type !== "update-issue" || write.oldBody === void 0 || (await tracker.fetch(write.number)).body === write.oldBody;
	const onIssue = async (written, { type }) => {
		const issue = await tracker.note(written);
		if (type === "create-issue" && !tracker.hasOurLabel(issue)) warn(`GitHub dropped the label \`${tracker.labels[0]}\`, by which issues are found again. Use a token that may set labels there.`);
	};
	return {
		isCurrent,
		onIssue
	};
}
function planTwins(draft) {
	const open = draft.issues.filter(({ closed }) => !closed);
	for (const group of require_empty_report.groupsOf(open, filedFor)) {
		const [kept, ...twins] = group.sort((a, b) => b.comments - a.comments || a.number - b.number);
		if (!kept || twins.length === 0) continue;
		planRecord(draft, kept, twins.flatMap(({ record }) => record.runs).reduce(withRun, kept.record));
		for (const twin of twins) planWithdrawal(draft, twin, `Duplicate of #${kept.number}`);
	}
}
async function planFiling(draft, filing) {
	const matches = matchIssues(filing.bug, draft.issues);
	const [match, ...others] = matches.filter(({ isOneBug }) => isOneBug);
	const { finding } = filing.bug;
	const mayBeItsOldIssue = ({ basis, issue: { record } }) => require_same_crash.versionOf(record.best.signature) < require_same_crash.versionOf(finding.signature) && (basis !== "kind" || require_same_crash.ownSignatures(finding).includes(record.best.signature));
	filing.isOverLimit = false;
	if (!match) return planNewIssue(draft, filing, matches.find(mayBeItsOldIssue)?.issue);
	const isOfThisRun = ({ issue: { closed, record } }) => !closed && record.filedByRun === draft.run.id;
	const better = others.find((other) => !other.isExact && isOfThisRun(other) && knowsLess(match.issue, other.issue));
	if (better && isOfThisRun(match)) return planWithdrawal(draft, match.issue, `Duplicate of #${better.issue.number}`);
	for (const twin of others.filter((other) => other.isExact && isOfThisRun(other))) planWithdrawal(draft, twin.issue, `Duplicate of #${match.issue.number}`);
	if (isOfThisRun(match) && filedByRun(draft).indexOf(match.issue) >= 5) return planWithdrawal(draft, match.issue, `This run has filed 5 issues already.`);
	await planOccurrence(draft, filing, match);
}
async function planNewIssue(draft, filing, similar) {
	const { tracker, run, created, awaited } = draft;
	const { bug, seen } = filing;
	filing.destination = void 0;
	const room = 5 - filedByRun(draft).length - created.length;
	const crowd = crowdAround(bug, draft.unfiled, draft.issues);
	const belongsInList = crowd.isLarge || room <= 0;
	const willTakeIt = (record) => matchRecord(bug, record)?.isOneBug || belongsInList && record.symptom === symptomOf(bug);
	if (created.some(willTakeIt)) return;
	if (belongsInList && crowd.issue) {
		filing.destination = crowd.issue;
		planRecord(draft, crowd.issue, withListed(crowd.issue.record, [bug]));
	} else if (room <= 0) filing.isOverLimit = true;
	else if (awaited.has(bug.finding.signature) || awaited.size >= room) draft.isWaiting = true;
	else {
		const record = withListed({
			...newRecord(bug, seen),
			since: await sinceOf(tracker.github, run, bug)
		}, crowd.isLarge ? crowd.bugs.filter((other) => other !== bug) : []);
		const { repository, labels } = tracker;
		const body = issueBody(bug, run.repositoryUrl, record, similar);
		created.push(record);
		draft.writes.push({
			type: "create-issue",
			repository,
			title: issueTitle(bug),
			body,
			labels
		});
	}
}
async function planOccurrence(draft, filing, { issue, basis }) {
	const { tracker, run } = draft;
	const regressed = await issueToReopen(draft, filing, issue);
	filing.seen.jobs = [...new Set([...filing.seen.jobs, ...sameRunIn(issue.record, filing.seen)?.jobs ?? []])];
	const stored = regressed ? void 0 : issue.record.since;
	const since = regressed || stored ? await sinceOf(tracker.github, run, filing.bug, stored) : void 0;
	const counted = {
		...withOccurrence(issue.record, filing.bug, filing.seen),
		since
	};
	if (!regressed) return planRecord(draft, issue, counted);
	planUpdate(draft, regressed, REOPEN);
	const regressionBasis = basis === "loose-alias" ? "kind" : basis;
	planRecord(draft, regressed.number === issue.number ? {
		...issue,
		closed: void 0
	} : issue, {
		...counted,
		regressedAt: run.sha,
		regressionBasis
	});
}
function planRecord(draft, issue, record) {
	if (isSameRecord(record, issue.record)) return;
	const body = withRecord(issue.body, record);
	planUpdate(draft, issue, { body }, issue.body);
	draft.issues = draft.issues.map((other) => other.number === issue.number ? {
		...issue,
		body,
		record
	} : other);
}
async function issueToReopen({ tracker, run }, filing, own) {
	if (own.closed && filing.staysClosed) return void 0;
	const { issue, closedAsFixed } = await standingOf(tracker, own);
	filing.destination = issue;
	const isBack = closedAsFixed && (filing.bug.machine ? !sameRunIn(own.record, filing.seen) : await cameAfterFix(tracker, issue, run));
	filing.staysClosed = own.closed && !isBack;
	return isBack ? issue : void 0;
}
function planWithdrawal(draft, issue, why) {
	planUpdate(draft, issue, {
		body: `${why}\n\n${withoutMarkers(issue.body)}`,
		state: "closed",
		state_reason: "not_planned"
	}, issue.body);
	draft.issues = draft.issues.filter((other) => other !== issue);
}
function planUpdate({ tracker, writes }, { number }, changes, oldBody) {
	const earlier = writes.filter((write) => write.type === "update-issue").find((write) => write.number === number);
	if (earlier) Object.assign(earlier, {
		changes: {
			...earlier.changes,
			...changes
		},
		oldBody: earlier.oldBody ?? oldBody
	});
	else writes.push({
		type: "update-issue",
		repository: tracker.repository,
		number,
		changes,
		oldBody
	});
}
function knowsLess({ record: own }, { record: other }) {
	return other.best.aliases.includes(own.best.signature);
}
const filedFor = ({ record }) => record.machine ?? `${record.signatures[0]} ${record.job}`;
function filedByRun({ issues, run }) {
	return issues.filter(({ record }) => record.filedByRun === run.id).sort((a, b) => a.number - b.number);
}
// src/github/issues/tracker.ts
const MOST_SEARCH_TERMS = 5;
function trackerFor(github, own, { issueRepository, labels }) {
	const [owner = own.owner, repo = own.repo] = issueRepository?.split("/") ?? [];
	return new Tracker(github, {
		owner,
		repo
	}, labels);
}
function explainFiling(error, toDo, { issueRepository }) {
	const cureForRefusal = issueRepository && `Give a \`token\` that has \`issues: write\` in ${issueRepository}.`;
	return require_run.explain(error, {
		toDo,
		permission: "issues: write",
		cureForRefusal
	});
}
var Tracker = class {
	github;
	repository;
	labels;
	byNumber = new Map();
	overviewsByNumber = new Map();
	isLoaded = false;
	constructor(github, repository, labels) {
		this.github = github;
		this.repository = repository;
		this.labels = labels;
	}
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
	overviews() {
		return [...this.overviewsByNumber.values()].sort((a, b) => a.number - b.number);
	}
	async refresh() {
		const query = {
			...this.repository,
			state: "all",
			sort: "updated",
			direction: "desc",
			per_page: 100
		};
		await this.noteAll((await this.github.api.issues.listForRepo(query)).data);
	}
	async search(signatures) {
		const { owner, repo } = this.repository;
		for (let start = 0; start < signatures.length; start += MOST_SEARCH_TERMS) {
			const q = `repo:${owner}/${repo} is:issue in:body ${signatures.slice(start, start + MOST_SEARCH_TERMS).map((signature) => `"${signature}"`).join(" OR ")}`;
			const found = await require_run.ifPossible(this.github.api.request("GET /search/issues", {
				q,
				request: { retries: 0 }
			}));
			const isHere = (url) => url.toLowerCase().includes(`/${owner}/${repo}/issues/`.toLowerCase());
			const hits = (found?.data.items ?? []).filter(({ html_url: url }) => isHere(url));
			await this.noteAll(hits.filter(({ number }) => !this.byNumber.has(number)));
		}
	}
	async fetch(number) {
		return this.note((await this.github.api.issues.get({
			...this.repository,
			issue_number: number
		})).data);
	}
	async noteAll(issues) {
		for (const issue of issues) if (!issue.pull_request) await this.note(issue);
	}
	async note(listed) {
		const { number, html_url: url, comments, state, closed_at, state_reason } = listed;
		const body = listed.body ?? "";
		const issue = {
			number,
			url,
			body,
			labels: listed.labels.map((label) => typeof label === "string" ? label : label.name ?? ""),
			comments,
			closed: state === "closed" ? {
				at: closed_at ?? "",
				reason: state_reason ?? "completed"
			} : void 0
		};
		const isOurs = body.includes("<!-- gpu-triage:") && (this.hasOurLabel(issue) || startsAsOurs(body)) && await require_unread_files.isUs(this.github, listed.user);
		const record = isOurs ? recordOf(body, listed.created_at) : void 0;
		if (isOurs && isOverview(body)) this.overviewsByNumber.set(number, issue);
		else this.overviewsByNumber.delete(number);
		if (!record) {
			this.byNumber.delete(number);
			return issue;
		}
		const tracked = {
			...issue,
			record
		};
		this.byNumber.set(number, tracked);
		return tracked;
	}
	hasOurLabel({ labels }) {
		return labels.some((label) => label.toLowerCase() === this.labels[0]?.toLowerCase());
	}
};
// src/github/preview.ts
const LONGEST_PREVIEW = 25e4;
function previewOf(writes) {
	const shown = [];
	let room = LONGEST_PREVIEW;
	for (const write of writes) {
		const [action, body] = described(write);
		const text = require_markup.paragraphs(`**Would ${action}**`, require_markup.folded("The text", withoutMarkers(body).trim()));
		room -= text.length;
		if (room < 0) break;
		shown.push(text);
	}
	return require_markup.paragraphs("## Dry run", `Nothing but this summary was written.${writes.length === 0 ? " No comment or issue would have changed." : ""}`, ...shown, shown.length < writes.length && `There is no room here for ${require_unpack.plural(writes.length - shown.length, "more write")}.`);
}
function rerunJobs({ jobs, onlyJobId }) {
	const names = require_unpack.firstOf(jobs, 10, ({ name }) => require_markup.code(name, 100)).join(", ");
	return onlyJobId ? `${names} alone` : `the failed jobs, for the sake of ${names}`;
}
function described(write) {
	const { owner, repo } = write.repository;
	switch (write.type) {
		case "create-comment": return [`comment on pull request #${write.pullNumber}`, write.body];
		case "update-comment": return ["edit the pull request's comment", write.body];
		case "delete-comment": return ["delete a second copy of that comment", ""];
		case "rerun": return [`rerun ${rerunJobs(write)}`, ""];
		case "create-issue": return [`file the issue ${require_markup.code(write.title)} in ${require_markup.code(`${owner}/${repo}`)}`, write.body];
		case "update-issue": {
			const { state, body = "" } = write.changes;
			return [`${state ? {
				open: "reopen",
				closed: "close"
			}[state] : "update"} the issue ${owner}/${repo}#${write.number}`, ownSectionOf(body)];
		}
	}
}
// src/action/outputs.ts
function setOutputs(outputs, warn) {
	try {
		for (const [name, value] of Object.entries(outputs)) require_core.setOutput(name, value ?? "");
	} catch (error) {
		warn(`The outputs could not be set: ${require_errors.describeFailure(error)}.`);
	}
}
function setDiagnosisOutputs({ outcome, findings }, { isCertain, hasOtherFailures = false }, warn) {
	const [first] = findings;
	const crashed = first || isCertain ? Boolean(first) : void 0;
	const retryable = require_markup.isWorthRetrying(findings) && isCertain && !hasOtherFailures;
	setOutputs({
		outcome,
		crashed,
		kind: first?.kind,
		signature: first?.signature,
		retryable
	}, warn);
}
function setLinkOutputs({ commentUrl, bugs, hidden = [] }, warn) {
	const { issue } = [...bugs, ...hidden].find((bug) => bug.issue) ?? {};
	setOutputs({
		"comment-url": commentUrl,
		"issue-url": issue?.url
	}, warn);
}
// src/action/report-files.ts
function temporaryFolder() {
	return (0, node_fs_promises.mkdtemp)((0, node_path.join)(process.env.RUNNER_TEMP || (0, node_os.tmpdir)(), "gpu-triage-"));
}
async function saveReport(report, warn) {
	try {
		const folder = await temporaryFolder();
		await (0, node_fs_promises.writeFile)((0, node_path.join)(folder, "report.json"), `${require_rules.inertJson(report)}\n`);
		require_core.setOutput("report", (0, node_path.join)(folder, "report.json"));
		await (0, node_fs_promises.writeFile)((0, node_path.join)(folder, "report.md"), require_terminal.renderMarkdown(report));
		const excerpts = [...report.findings.map(({ evidence }) => evidence), report.leads].flatMap(require_markup.evidenceLines);
		if (excerpts.length > 0) await (0, node_fs_promises.writeFile)((0, node_path.join)(folder, "excerpts.txt"), `${require_rules.inert(excerpts.join("\n"))}\n`);
		return folder;
	} catch (error) {
		warn(`The report could not be saved: ${require_errors.describeFailure(error)}.`);
		return;
	}
}
Object.defineProperty(exports, "OVERVIEW_END", {
	enumerable: true,
	get: function() {
		return OVERVIEW_END;
	}
});
Object.defineProperty(exports, "apply", {
	enumerable: true,
	get: function() {
		return apply;
	}
});
Object.defineProperty(exports, "connectWith", {
	enumerable: true,
	get: function() {
		return connectWith;
	}
});
Object.defineProperty(exports, "context", {
	enumerable: true,
	get: function() {
		return context;
	}
});
Object.defineProperty(exports, "converge", {
	enumerable: true,
	get: function() {
		return converge;
	}
});
Object.defineProperty(exports, "currentJob", {
	enumerable: true,
	get: function() {
		return currentJob;
	}
});
Object.defineProperty(exports, "currentRun", {
	enumerable: true,
	get: function() {
		return currentRun;
	}
});
Object.defineProperty(exports, "defaults", {
	enumerable: true,
	get: function() {
		return defaults;
	}
});
Object.defineProperty(exports, "entryName", {
	enumerable: true,
	get: function() {
		return entryName;
	}
});
Object.defineProperty(exports, "explainFiling", {
	enumerable: true,
	get: function() {
		return explainFiling;
	}
});
Object.defineProperty(exports, "getOctokit", {
	enumerable: true,
	get: function() {
		return getOctokit;
	}
});
Object.defineProperty(exports, "isListedIn", {
	enumerable: true,
	get: function() {
		return isListedIn;
	}
});
Object.defineProperty(exports, "isSameRecord", {
	enumerable: true,
	get: function() {
		return isSameRecord;
	}
});
Object.defineProperty(exports, "jobsOf", {
	enumerable: true,
	get: function() {
		return jobsOf;
	}
});
Object.defineProperty(exports, "keepingTrack", {
	enumerable: true,
	get: function() {
		return keepingTrack;
	}
});
Object.defineProperty(exports, "load", {
	enumerable: true,
	get: function() {
		return load;
	}
});
Object.defineProperty(exports, "matchIssues", {
	enumerable: true,
	get: function() {
		return matchIssues;
	}
});
Object.defineProperty(exports, "matchRecord", {
	enumerable: true,
	get: function() {
		return matchRecord;
	}
});
Object.defineProperty(exports, "mostUrgentFirst", {
	enumerable: true,
	get: function() {
		return mostUrgentFirst;
	}
});
Object.defineProperty(exports, "noting", {
	enumerable: true,
	get: function() {
		return noting;
	}
});
Object.defineProperty(exports, "overviewStart", {
	enumerable: true,
	get: function() {
		return overviewStart;
	}
});
Object.defineProperty(exports, "planIssues", {
	enumerable: true,
	get: function() {
		return planIssues;
	}
});
Object.defineProperty(exports, "previewOf", {
	enumerable: true,
	get: function() {
		return previewOf;
	}
});
Object.defineProperty(exports, "rerunJobs", {
	enumerable: true,
	get: function() {
		return rerunJobs;
	}
});
Object.defineProperty(exports, "sameRunIn", {
	enumerable: true,
	get: function() {
		return sameRunIn;
	}
});
Object.defineProperty(exports, "saveReport", {
	enumerable: true,
	get: function() {
		return saveReport;
	}
});
Object.defineProperty(exports, "seenRun", {
	enumerable: true,
	get: function() {
		return seenRun;
	}
});
Object.defineProperty(exports, "setDiagnosisOutputs", {
	enumerable: true,
	get: function() {
		return setDiagnosisOutputs;
	}
});
Object.defineProperty(exports, "setLinkOutputs", {
	enumerable: true,
	get: function() {
		return setLinkOutputs;
	}
});
Object.defineProperty(exports, "setOutputs", {
	enumerable: true,
	get: function() {
		return setOutputs;
	}
});
Object.defineProperty(exports, "standingOf", {
	enumerable: true,
	get: function() {
		return standingOf;
	}
});
Object.defineProperty(exports, "store", {
	enumerable: true,
	get: function() {
		return store;
	}
});
Object.defineProperty(exports, "surroundingsOf", {
	enumerable: true,
	get: function() {
		return surroundingsOf;
	}
});
Object.defineProperty(exports, "temporaryFolder", {
	enumerable: true,
	get: function() {
		return temporaryFolder;
	}
});
Object.defineProperty(exports, "trackerFor", {
	enumerable: true,
	get: function() {
		return trackerFor;
	}
});
Object.defineProperty(exports, "unlessDeleted", {
	enumerable: true,
	get: function() {
		return unlessDeleted;
	}
});
Object.defineProperty(exports, "verdictOf", {
	enumerable: true,
	get: function() {
		return verdictOf;
	}
});
Object.defineProperty(exports, "withPastRuns", {
	enumerable: true,
	get: function() {
		return withPastRuns;
	}
});
Object.defineProperty(exports, "withRecord", {
	enumerable: true,
	get: function() {
		return withRecord;
	}
});
Object.defineProperty(exports, "withoutMarkers", {
	enumerable: true,
	get: function() {
		return withoutMarkers;
	}
});
