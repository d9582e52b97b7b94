// The player on a projector, where it pauses behind the QR code.

import { pause } from "./player.js";
import "./big-qr.js";
import "./screen.js";

document.querySelector(".big-qr summary").addEventListener("click", () => pause());
