// The Web Worker that runs the search. Each message from it is text, or null for a failure.
import load, { advise, choose, guide, respond } from './engine.js';

const answer = async (work) => self.postMessage(await work().catch(() => null));

answer(() => load().then(() => 'loaded'));

// The page asks one question at a time, and ends the worker to cancel it.
const questions = { advise, choose, guide, respond };
self.onmessage = ({ data: [question, ...details] }) => answer(async () => questions[question](...details));
