// Made from the translations by po/update.py.
export const languages = ["en", "zh"];
