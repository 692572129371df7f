# shellcheck shell=bash
# packages: gettext python3
# Each translation is a sound .po file, with every message of the source, no other, and its gaps.
for catalogue in po/*.po; do
    msgfmt --check --output-file /dev/null "$catalogue"
done
po/update.py --check
