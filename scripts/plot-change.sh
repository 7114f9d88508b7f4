#!/usr/bin/env bash
# plot-change.sh STOCK_CAPTURE PATCHED_CAPTURE > FILE.svg
# Plots the picture change of two captures of one route, and names the cuts of the second.
set -euo pipefail
awk -v width=960 -v height=150 -v left=40 -v top=60 '
    FNR == 1 { side++ }
    /^[0-9]/ {
        frames = $1 + 1
        change[side, $1] = $4
        if (side == 2 && $8 ~ /^cut:/) cut[$1] = substr($8, 5)
        if (side == 2 && $8 == "blend:arrival") cut[$1] = "cube" # the game fades in
    }
    function x(frame) { return left + frame * (width - left - 10) / frames }
    function y(side, value) { return side * (height + 30) - value * height / top }
    END {
        printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" font-family=\"sans-serif\" font-size=\"12\">\n", width, y(2, 0) + 24
        print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
        for (side = 1; side <= 2; side++) {
            printf "<text x=\"%d\" y=\"%d\" font-weight=\"bold\">%s</text>\n", left, y(side, top) - 6, side == 1 ? "stock" : "patched"
            for (value = 0; value <= top; value += 20)
                printf "<path d=\"M%d %dH%d\" stroke=\"#ddd\"/><text x=\"%d\" y=\"%d\" text-anchor=\"end\">%d</text>\n", left, y(side, value), x(frames), left - 6, y(side, value) + 4, value
            printf "<path fill=\"none\" stroke=\"%s\" d=\"M%d %d", side == 1 ? "#c33" : "#16a", left, y(side, 0)
            for (frame = 0; frame < frames; frame++) printf " %.1f %.0f", x(frame), y(side, change[side, frame])
            print "\"/>"
        }
        for (frame = 0; frame < frames; frame++)
            if (frame in cut && (cut[frame] != named || frame > named_at + 200)) {
                printf "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x(frame), y(2, 32), frame < 50 ? "start" : "middle", cut[frame]
                named = cut[frame]
                named_at = frame
            }
        printf "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">frames 0 to %d</text>\n</svg>\n", x(frames), y(2, 0) + 18, frames - 1
    }' "$1/index.txt" "$2/index.txt"
