// A file of its own, so that no lost state can make the post step run the script again.
import { getState } from '@actions/core';
import { isRunUnfinished } from '../step/state.js';

// Every use of the action has a post step, and few have anything to do in it.
if (getState('armed') || isRunUnfinished()) void import('./step.js').then(({ runPostStep }) => runPostStep());
