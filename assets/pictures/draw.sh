#!/bin/sh
# Draws the pictures of the README and the manual into the current folder.
# A test runs this, and fails if a picture beside this file is out of date.
set -eu

chainwalk export --example bow-tie --no-answer --output rings-before.svg
chainwalk export --example bow-tie --output rings-after.svg
chainwalk export --example jeweller --output necklace.svg
chainwalk export --example sgu-sample --output euler-path.svg
chainwalk export --example word-chain --output word-chain.svg
chainwalk export --example hub --algorithm branch --step 7 --output search-tree.svg

# Only a worksheet draws a row of tiles by itself, so two rows are taken out of one.
chainwalk export --example sgu-sample --worksheet --output sheet.html

# Prints the worksheet's picture that has this title, in the size that is meant for a phone.
picture_titled() {
    sed -n '/<figure class="narrow">/,/<\/svg>/p' sheet.html |
        sed 's/<figure class="narrow">//' |
        awk -v title="<title>$1</title>" '
            /^<svg/ { opening = $0 }
            $0 == title { print opening; wanted = 1 }
            wanted { print }
            /^<\/svg>/ { wanted = 0 }'
}

picture_titled "Tiles" > dominoes-before.svg
picture_titled "In order" > dominoes-after.svg
rm sheet.html
