#!/usr/bin/env bash
# Has LibreOffice and Chromium save the office and PDF files of test/documents/saved, from the sources beside them.
# The files are committed, so only a change to a source needs this.
set -euo pipefail
cd "$(dirname "$0")/../test/documents/saved"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

office() { soffice "-env:UserInstallation=file://$work/office" --headless "$@" >/dev/null; }

# The page is given as data, so that the footer which Chromium prints holds no path.
print() {
  local flags=(--headless --disable-gpu --disable-background-networking --disable-component-update --user-data-dir="$work/chromium")
  if [ "$(id -u)" = 0 ]; then flags+=(--no-sandbox); fi
  chromium "${flags[@]}" "${@:3}" --print-to-pdf="$2" "data:text/html;base64,$(base64 <"$1" | tr -d '\n')" 2>/dev/null
}

office --infilter='HTML (StarWriter)' --convert-to odt:writer8 kiln.html
office --convert-to odt dyeing.fodt
office --convert-to docx kiln.odt dyeing.odt
office --convert-to pdf --outdir "$work" kiln.odt
mv "$work/kiln.pdf" kiln-writer.pdf
print kiln.html kiln.pdf
print kiln.html kiln-untagged.pdf --disable-pdf-tagging --no-pdf-header-footer
print printed.html printed.pdf
