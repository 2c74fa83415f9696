'use strict';

// At speed 1, a step stays long enough to look at the picture and read 200 words a minute.
const MILLISECONDS_TO_LOOK = 1200;
const MILLISECONDS_A_WORD = 300;
// A swipe goes at least this many pixels sideways, and this many times as far as it goes up or down.
const SHORTEST_SWIPE = 40;
const SWIPE_FLATNESS = 2;

const byId = id => document.getElementById(id);
const main = document.querySelector('main');
const sections = [...main.children];
const shapes = [...byId('shapes').content.firstElementChild.children];
const slider = byId('slider');
const speed = byId('speed');
const lastIndex = sections.length - 1;

// Where the reader left each kind of picture that is dragged.
const pans = new Map();

let current = 0;
let timer = null;
let touchStart = null;

// Showing a step

// Fills a picture from its runs of shared shapes, such as "0-41 97".
function fill(picture) {
  for (const run of picture.dataset.shapes.match(/\S+/g) || []) {
    const [first, last = first] = run.split('-').map(Number);
    for (let index = first; index <= last; index++) {
      picture.append(shapes[index].cloneNode(true));
    }
  }
}

function wordsOf(section) {
  return section.querySelector('.words').textContent.trim();
}

function savePan(pan) {
  pans.set(pan.parentNode.className, [pan.scrollLeft, pan.scrollTop]);
}

// A chain starts at its start, and a graph at its middle, since its corners may be empty.
function restorePan(pan) {
  const middle = [(pan.scrollWidth - pan.clientWidth) / 2, (pan.scrollHeight - pan.clientHeight) / 2];
  const start = pan.closest('.graph') ? middle : [0, 0];
  pan.scrollTo(...pans.get(pan.parentNode.className) ?? start);
}

function show(index) {
  const previous = sections[current];
  if (!previous.hidden) previous.querySelectorAll('.pan').forEach(savePan);
  previous.hidden = true;
  previous.querySelectorAll('svg').forEach(picture => picture.replaceChildren());

  current = Math.max(0, Math.min(lastIndex, index));
  const section = sections[current];
  section.querySelectorAll('svg').forEach(fill);
  section.hidden = false;
  section.querySelectorAll('.pan').forEach(restorePan);
  updateControls();
}

function updateControls() {
  const section = sections[current];
  slider.value = current;
  slider.setAttribute('aria-valuetext', section.querySelector('.sentence b').textContent);
  byId('announcement').textContent = wordsOf(section);
  for (const id of ['first', 'back']) byId(id).setAttribute('aria-disabled', current === 0);
  for (const id of ['next', 'last']) byId(id).setAttribute('aria-disabled', current === lastIndex);
}

function markJumps() {
  sections.forEach((section, index) => {
    if (!section.querySelector('.jump')) return;
    const notch = document.createElement('i');
    notch.style.setProperty('--share', (index - 0.5) / lastIndex);
    byId('track').append(notch);
  });
}

// The address

// The section that the address names. A step that was left out gives the one before it.
function addressedIndex() {
  const match = /^#step=(\d+)$/.exec(location.hash);
  if (!match) return 0;
  const upToIt = sections.filter(section => Number(section.dataset.step) <= Number(match[1]));
  return Math.max(0, upToIt.length - 1);
}

function address() {
  return `#step=${sections[current].dataset.step}`;
}

// Makes this step a place that the browser's Back can leave.
function remember() {
  if (addressedIndex() !== current) history.pushState(null, '', address());
}

// Moving

function go(index) {
  pause();
  show(index);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId('run').textContent = 'Run';
}

// A whole run is one entry in the history.
function run() {
  show(current === lastIndex ? 0 : current + 1);
  remember();
  waitForReader();
}

function waitForReader() {
  pause();
  if (current === lastIndex) return;
  const words = wordsOf(sections[current]).split(/\s+/).length;
  const delay = (MILLISECONDS_TO_LOOK + MILLISECONDS_A_WORD * words) / Number(speed.value);
  timer = setTimeout(runOn, delay);
  byId('run').textContent = 'Pause';
}

function runOn() {
  show(current + 1);
  waitForReader();
  history.replaceState(null, '', address());
}

function applySpeed() {
  if (timer !== null) waitForReader();
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  applySpeed();
}

// Each is named as its button is.
const moves = {
  first: () => go(0),
  back: () => go(current - 1),
  run: () => timer === null ? run() : pause(),
  next: () => go(current + 1),
  last: () => go(lastIndex),
};

// Keys

const keys = new Map([
  ['Home', moves.first],
  ['ArrowLeft', moves.back],
  ['PageUp', moves.back],
  [' ', moves.run],
  ['ArrowRight', moves.next],
  ['PageDown', moves.next],
  ['End', moves.last],
  ['+', () => changeSpeed(1)],
  ['=', () => changeSpeed(1)],
  ['-', () => changeSpeed(-1)],
]);

function belongsToBrowser(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return true;
  // Some keyboards need Shift for these.
  if ('+=-'.includes(event.key)) return false;
  if (event.shiftKey) return true;
  // A presenter's clicker must work wherever the focus was left.
  if (event.key === 'PageUp' || event.key === 'PageDown') return false;
  if (event.target === speed || event.target.matches('.pan')) return true;
  return event.key === ' ' && event.target.matches('button');
}

function onKeyDown(event) {
  if (!keys.has(event.key) || belongsToBrowser(event)) return;
  event.preventDefault();
  if (event.repeat && event.key === ' ') return;
  keys.get(event.key)();
}

// Swipes

// Two fingers zoom, and one finger pans a page that is zoomed or a picture that is too wide.
function onTouchStart(event) {
  const pan = event.target.closest('.pan');
  const isPanning = visualViewport.scale > 1.01 || pan && pan.scrollWidth > pan.clientWidth;
  touchStart = event.touches.length === 1 && !isPanning ? event.touches[0] : null;
}

function onTouchEnd(event) {
  if (!touchStart) return;
  const across = event.changedTouches[0].clientX - touchStart.clientX;
  const down = event.changedTouches[0].clientY - touchStart.clientY;
  touchStart = null;
  if (Math.abs(across) < Math.max(SHORTEST_SWIPE, SWIPE_FLATNESS * Math.abs(down))) return;
  go(across < 0 ? current + 1 : current - 1);
  remember();
}

// A held key or a dragged slider is remembered only where it is let go.
addEventListener('keydown', onKeyDown);
addEventListener('keyup', remember);
slider.addEventListener('input', () => go(Number(slider.value)));
slider.addEventListener('change', remember);
speed.addEventListener('change', applySpeed);
for (const [id, move] of Object.entries(moves)) {
  byId(id).addEventListener('click', move);
  byId(id).addEventListener('click', remember);
}
main.addEventListener('touchstart', onTouchStart, { passive: true });
main.addEventListener('touchend', onTouchEnd);
addEventListener('popstate', () => go(addressedIndex()));

slider.max = lastIndex;
markJumps();
document.querySelector('footer').hidden = false;
show(addressedIndex());
