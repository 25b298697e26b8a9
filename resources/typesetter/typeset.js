// Turns TeX into outlines with MathJax. Bundled at build time and run inside QJSEngine, which
// gets the classes of MathJax's "mjs" build wrong.

import { delimiters } from "@mathjax/mathjax-tex-font/cjs/svg/delimiters.js";
import { liteAdaptor } from "@mathjax/src/cjs/adaptors/liteAdaptor.js";
import { RegisterHTMLHandler } from "@mathjax/src/cjs/handlers/html.js";
import { TeX } from "@mathjax/src/cjs/input/tex.js";
import "@mathjax/src/cjs/input/tex/ams/AmsConfiguration.js";
import "@mathjax/src/cjs/input/tex/boldsymbol/BoldsymbolConfiguration.js";
import { mathjax } from "@mathjax/src/cjs/mathjax.js";
import { SVG } from "@mathjax/src/cjs/output/svg.js";

/** @typedef {import("@mathjax/src/cjs/adaptors/lite/Element.js").LiteElement} Element */
/** @typedef {{sx: number, sy: number, dx: number, dy: number, box: number[]}} Placement */

// MathJax uses this, and QJSEngine lacks it.
Object.hasOwn = (object, key) => Object.prototype.hasOwnProperty.call(object, key);

// The font's brackets are a hair short of what \big asks for, so MathJax would take the next size.
for (const delimiter of Object.values(delimiters)) {
    if ("sizes" in delimiter) delimiter.sizes = delimiter.sizes?.map((size) => size + 0.005);
}

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);
const page = mathjax.document("", {
    InputJax: new TeX({
        packages: ["base", "ams", "boldsymbol"],
        formatError: (/** @type {unknown} */ _, /** @type {{message: string}} */ error) => {
            throw new Error(error.message);
        },
    }),
    OutputJax: new SVG({ fontCache: "none" }),
});

const [MOVE, LINE, QUAD, CUBIC] = [0, 1, 2, 3];

/** @type {(text: string | undefined) => number[]} */
const numbersIn = (text) => ((text || "").match(/-?[\d.]+(e-?\d+)?/g) || []).map(Number);

/** @type {(at: Placement, dx: number, dy: number, sx?: number, sy?: number) => Placement} */
const moved = (at, dx, dy, sx = 1, sy = 1) => ({
    sx: at.sx * sx,
    sy: at.sy * sy,
    dx: at.dx + at.sx * dx,
    dy: at.dy + at.sy * dy,
    box: at.box,
});

/**
 * A nested <svg> clips the straight middle of a tall bracket, so clamping to its box is enough.
 * @type {(out: number[], at: Placement, step: number, points: number[]) => void}
 */
function emit(out, at, step, points) {
    out.push(step);
    points.forEach((value, k) => {
        const placed = k % 2 ? at.dy + at.sy * value : at.dx + at.sx * value;
        out.push(Math.round(Math.min(Math.max(placed, at.box[k % 2]), at.box[2 + (k % 2)])));
    });
}

/** @type {(out: number[], at: Placement, data: string) => void} */
function addPath(out, at, data) {
    let [x, y, controlX, controlY] = [0, 0, 0, 0];
    for (const command of data.match(/[MLHVQTC][^A-Z]*/g) || []) {
        const given = numbersIn(command);
        const letter = command[0];
        const size = "HV".includes(letter) ? 1 : letter === "Q" ? 4 : letter === "C" ? 6 : 2;
        for (let k = 0; k < given.length; k += size) {
            let points = given.slice(k, k + size);
            if (letter === "H") points = [points[0], y];
            if (letter === "V") points = [x, points[0]];
            if (letter === "T") points = [2 * x - controlX, 2 * y - controlY, points[0], points[1]];

            const straight = letter === "M" && k === 0 ? MOVE : LINE;
            emit(out, at, [straight, QUAD, CUBIC][points.length / 2 - 1], points);
            [x, y] = points.slice(-2);
            [controlX, controlY] = points.length === 4 ? points : [x, y];
        }
    }
}

/** @type {(out: number[], at: Placement, node: Element) => void} */
function addNode(out, at, node) {
    const attributes = node.attributes || {};
    for (const step of (attributes.transform || "").match(/(translate|scale)\([^)]*\)/g) || []) {
        const [a, b] = numbersIn(step);
        at = step[0] === "t" ? moved(at, a, b || 0) : moved(at, 0, 0, a, b === undefined ? a : b);
    }

    const [x, y, w, h] = ["x", "y", "width", "height"].map((key) => Number(attributes[key] || 0));
    if (node.kind === "path") {
        addPath(out, at, attributes.d);
    } else if (node.kind === "rect") {
        addPath(out, at, `M${x} ${y}V${y + h}H${x + w}V${y}`);
    } else if (node.kind === "svg") {
        const [left, top] = numbersIn(attributes.viewBox);
        const [near, far] = [moved(at, x, y), moved(at, x + w, y + h)];
        at = moved(at, x - left, y - top);
        at.box = [near.dx, Math.min(near.dy, far.dy), far.dx, Math.max(near.dy, far.dy)];
    }

    for (const child of node.children || []) {
        addNode(out, at, /** @type {Element} */ (child));
    }
}

/**
 * Width, ascent and descent, then drawing steps; all in thousandths of an em, y downwards.
 * @type {(tex: string) => string}
 */
export function outline(tex) {
    const svg = page.convert(tex, { display: true }).children[0];
    const [, top, width, height] = numbersIn(svg.attributes.viewBox);
    const out = [width, -top, height + top].map(Math.round);
    for (const child of svg.children) {
        addNode(out, { sx: 1, sy: 1, dx: 0, dy: 0, box: [-1e9, -1e9, 1e9, 1e9] }, child);
    }
    return out.join(" ");
}
