// The codes of the languages. In a built site, web/catalogues.js adds those of po/.
export const languages = ["en"];
