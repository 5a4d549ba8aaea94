const SIDE = 48;
const context = document.querySelector("canvas").getContext("2d");
const sprite = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
sprite.getContext("2d").fillRect(4, 4, SIDE - 8, SIDE - 8);

function frame() {
  context.clearRect(0, 0, 16 * SIDE, 8 * SIDE);
  for (let cell = 0; cell < 128; cell++) {
    context.drawImage(sprite, (cell % 16) * SIDE, Math.floor(cell / 16) * SIDE);
  }
  requestAnimationFrame(frame);
}
frame();
