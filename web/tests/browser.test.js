// One process for all the visits, since a browser is slow to start.
import "./visits/features.js";
import "./visits/saving.js";
import "./visits/playing.js";
import "./visits/game.js";
import "./visits/entering.js";
import "./visits/setting.js";
import "./visits/camera.js";
import "./visits/learning.js";
import "./visits/variants.js";
import "./visits/language.js";
import "./visits/touch.js";
import "./visits/app.js";
