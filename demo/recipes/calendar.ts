// An archive's calendar, marked from the puzzle's records.
import { html, render, type TemplateResult } from 'lit';
import type { SlidePuzzle } from 'tileplay';
import { range } from '../../src/core/range.js';
import { dateAt, nextMidnight } from '../../src/session/daily.js';

const DAY_MS = 86_400_000;
const WEEKS = 4;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const MARKS = { won: '✓', lost: '✗', begun: '…' };

/** From a Monday on. */
function daysUpTo(today: Date): Date[] {
  const length = 7 * (WEEKS - 1) + (today.getUTCDay() || 7);
  return range(length).map((index) => new Date(+today - (length - 1 - index) * DAY_MS));
}

export function showCalendar(puzzle: SlidePuzzle, calendar: HTMLElement): void {
  // The paper's today may not be the reader's.
  const timeZone = puzzle.getAttribute('time-zone')!;
  let today = '';
  let timer: number;

  function open(date: string): void {
    puzzle.date = date;
    draw();
  }

  /** A new day gets its cell, and takes the place of one that was not begun. */
  function followToday(): void {
    const before = today;
    today = dateAt(Date.now(), timeZone);
    clearTimeout(timer);
    timer = setTimeout(followToday, nextMidnight(Date.now(), timeZone) - Date.now());
    const { date, status } = puzzle.state;
    if (!before || (date === before && status === 'ready')) open(today);
    else draw();
  }

  function renderDay(day: Date, { days }: SlidePuzzle['records']): TemplateResult {
    const date = day.toISOString().slice(0, 10);
    const name = day.toLocaleDateString('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
    const outcome = days[date];
    return html`<button
      type="button"
      class=${outcome ?? ''}
      aria-label="${name}, ${outcome ?? 'not played'}"
      aria-current=${date === puzzle.state.date ? 'date' : 'false'}
      @click=${() => open(date)}
    >
      ${day.getUTCDate()} <small>${outcome && MARKS[outcome]}</small>
    </button>`;
  }

  function draw(): void {
    const headings = WEEKDAYS.map((name) => html`<span aria-hidden="true">${name}</span>`);
    const { records } = puzzle;
    render([headings, daysUpTo(new Date(today)).map((day) => renderDay(day, records))], calendar);
  }

  puzzle.addEventListener('save', draw);
  document.addEventListener('visibilitychange', followToday);
  followToday();
}
