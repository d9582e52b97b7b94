// Tips a drawn cube over an edge into the place where it is drawn. A vector is [east, south, up], in edge lengths.

const [EAST, SOUTH, UP] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
const times = (factor, vector) => vector.map((part) => factor * part);
const sum = (...vectors) => vectors.reduce((a, b) => a.map((part, i) => part + b[i]));
const dot = (a, b) => a.reduce((total, part, i) => total + part * b[i], 0);
const [WEST, NORTH, DOWN] = [EAST, SOUTH, UP].map((vector) => times(-1, vector));

/** For each side: where it points, and which ways are right and down for the words on it. */
const SIDES = {
  top: [UP, EAST, SOUTH],
  bottom: [DOWN, EAST, NORTH],
  north: [NORTH, WEST, DOWN],
  south: [SOUTH, EAST, DOWN],
  east: [EAST, NORTH, DOWN],
  west: [WEST, SOUTH, DOWN],
};

/** `heading` is [east, south]. The cube starts `distance` edge lengths behind its place. */
export function tip(cube, heading, distance, millis) {
  const project = projectionOf(cube);
  const ahead = [...heading, 0];
  const atRest = [...cube.children].map((face) => face.cloneNode(true));
  const onBoard = cube.closest(".board") !== null;
  const clock = cube.animate(null, { duration: millis, easing: "ease-in-out" });

  function frame() {
    const progress = clock.effect.getComputedTiming().progress;
    if (progress === null || !cube.isConnected) {
      cube.replaceChildren(...atRest);
      return;
    }
    const turn = turning(ahead, (progress - 1) * (Math.PI / 2));
    const edge = times(-0.5, sum(ahead, UP));
    const centre = sum(edge, turn(times(-1, edge)), times((1 - distance) * (1 - progress), ahead));
    for (const [side, axes] of Object.entries(SIDES)) {
      const face = cube.querySelector(`.${side}`);
      const [out, right, down] = axes.map(turn);
      lay(face, project(right), project(down), project(sum(centre, times(0.5, out), times(-0.5, sum(right, down)))));
      face.querySelector(".role")?.setAttribute("opacity", 0);
      if (onBoard) {
        face.querySelector(".value").style.opacity = Math.max(0, out[2]);
      }
    }
    requestAnimationFrame(frame);
  }
  frame();
}

/** The view that the server drew, read back from two of its faces. */
function projectionOf(cube) {
  const [top, south] = [".top", ".south"].map((side) => cube.querySelector(side).transform.baseVal.getItem(0).matrix);
  const across = [top.a, top.c, -south.c];
  const down = [top.b, top.d, -south.d];
  return (vector) => [dot(across, vector), dot(down, vector)];
}

/** Turns vectors so that up goes toward `ahead`. */
function turning(ahead, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (vector) => {
    const [along, up] = [dot(vector, ahead), vector[2]];
    return sum(vector, times(along * (cos - 1) + up * sin, ahead), times(up * (cos - 1) - along * sin, UP));
  };
}

/** A face that points away gets no transform, which hides it. */
function lay(face, right, down, corner) {
  if (right[0] * down[1] - right[1] * down[0] > 0.01) {
    face.setAttribute("transform", `matrix(${[...right, ...down, ...times(100, corner)].join(" ")})`);
  } else {
    face.removeAttribute("transform");
  }
}
