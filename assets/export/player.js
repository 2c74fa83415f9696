const steps = [...document.querySelectorAll('.step')];
const [slider, run] = ['slider', 'run'].map(id => document.getElementById(id));
let at = 0, timer = null;
function show(index) {
  at = slider.value = Math.max(0, Math.min(steps.length - 1, index));
  steps.forEach((step, place) => step.hidden = place !== at);
}
function pause() { clearInterval(timer); timer = null; run.textContent = 'Run'; }
function go(index) { pause(); show(index); }
function toggle() {
  if (timer) return pause();
  if (at === steps.length - 1) show(0);
  run.textContent = 'Pause';
  timer = setInterval(() => at === steps.length - 1 ? pause() : show(at + 1), 1500);
}
const moves = {
  Home: () => go(0), ArrowLeft: () => go(at - 1), ' ': toggle,
  ArrowRight: () => go(at + 1), End: () => go(steps.length - 1),
};
document.querySelectorAll('button').forEach(button => button.onclick = moves[button.value]);
slider.max = steps.length - 1;
slider.oninput = () => go(Number(slider.value));
document.onkeydown = event => { if (moves[event.key]) { event.preventDefault(); moves[event.key](); } };
show(0);
