// Confetti and a buzz, for a finished line and for a win.

const PIECES = { line: 24, win: 80 };
const BUZZ_MS = { line: [30], win: [40, 60, 40, 60, 90] };
const FLIGHT_MS = 1300;

/**
 * @param {"line" | "win"} kind
 * @param {HTMLElement} stage
 */
export function cheer(kind, stage) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  navigator.vibrate?.(BUZZ_MS[kind]);
  for (let count = 0; count < PIECES[kind]; count++) throwPiece(stage);
}

/** @param {HTMLElement} stage */
function throwPiece(stage) {
  const piece = stage.appendChild(document.createElement("i"));
  piece.className = "confetti";
  const across = (Math.random() - 0.5) * stage.clientWidth;
  const up = (0.05 + 0.3 * Math.random()) * stage.clientHeight;
  const turns = 3 * Math.random();
  const flight = [
    { translate: "0 0", rotate: "0turn", easing: "ease-out" },
    { translate: `${0.8 * across}px ${-up}px`, opacity: 1, offset: 0.3, easing: "ease-in" },
    { translate: `${across}px ${0.4 * stage.clientHeight}px`, rotate: `${turns}turn`, opacity: 0 },
  ];
  piece.animate(flight, FLIGHT_MS * (0.8 + 0.5 * Math.random())).onfinish = () => piece.remove();
}
