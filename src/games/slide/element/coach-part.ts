// What loads when a player first asks the coach.

export { Lesson } from '../coach/lesson.js';
export { describeAdvice, describeErrands, joinSentences } from '../views/coach-wording.js';
