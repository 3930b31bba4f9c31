// Both players' scores after each move of the line shown.

const PLOT = { left: 34, width: 558, top: 10, height: 100 };

function drawChart(root, steps, current, players) {
  const scores = steps.flatMap((step) => step.score);
  const low = scores.reduce((a, b) => Math.min(a, b), 0);
  const high = scores.reduce((a, b) => Math.max(a, b), low + 1);
  const x = (index) => PLOT.left + (PLOT.width * index) / Math.max(1, steps.length - 1);
  const y = (score) => PLOT.top + (PLOT.height * (high - score)) / (high - low);
  root.replaceChildren();
  for (const score of new Set([low, 0, high])) {
    svg(root, "line", { x1: PLOT.left, x2: PLOT.left + PLOT.width, y1: y(score), y2: y(score) });
    if (score || Math.min(y(low) - y(0) || 99, y(0) - y(high) || 99) > 12) {
      svg(root, "text", { x: PLOT.left / 2, y: y(score) }, score);
    }
  }
  for (let player = 0; player < players; player++) {
    const points = steps.map((step, index) => `${x(index)},${y(step.score[player])}`).join(" ");
    svg(root, "polyline", { class: player ? "north" : "south", points });
  }
  svg(root, "line", { class: "cursor", x1: x(current), x2: x(current), y1: 0, y2: 120 });
}

// How far along the line a click on the chart is, from 0 to 1.
function chartFraction(root, click) {
  const box = root.getBoundingClientRect();
  const x = ((click.clientX - box.left) / box.width) * root.viewBox.baseVal.width;
  return Math.min(1, Math.max(0, (x - PLOT.left) / PLOT.width));
}
