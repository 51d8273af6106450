"use strict";
const require_core = require("./shared-actions-core-lib-core.js");
const require_state = require("./shared-action-step-state.js");
// src/action/post/main.ts
if (require_core.getState("armed") || require_state.isRunUnfinished()) Promise.resolve().then(() => require("./lazy-action-post-step.js")).then(({ runPostStep }) => runPostStep());
