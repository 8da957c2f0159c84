# Water in three frames, what grows and floats on it, and the ways over it.
tiles:
  water:
    kind: water
    edges:
      block:
        frames:
          - {sheet: water-1, at: [0, 0], size: [3, 3]}
          - {sheet: water-2, at: [0, 0], size: [3, 3]}
          - {sheet: water-3, at: [0, 0], size: [3, 3]}
      inner:
        frames:
          - {sheet: water-1, at: [3, 0], size: [2, 2]}
          - {sheet: water-2, at: [3, 0], size: [2, 2]}
          - {sheet: water-3, at: [3, 0], size: [2, 2]}
    variants:
      - {frames: [water-1/6, water-2/6, water-3/6], weight: 2}
      - {frames: [water-1/13, water-2/13, water-3/13], weight: 2}
      - {frames: [water-1/14, water-2/14, water-3/14]}
    joins: [waterfall]
  depths:
    kind: decor
    edges:
      block: {sheet: depths, at: [0, 0], size: [3, 3]}
      inner: {sheet: depths, at: [3, 0], size: [2, 2]}

  # Takes the place of a terrace wall where a stream crosses it.
  waterfall:
    kind: water
    edges:
      block:
        frames:
          - {sheet: waterfall, at: [0, 0], size: [3, 3]}
          - {sheet: waterfall, at: [3, 0], size: [3, 3]}
          - {sheet: waterfall, at: [6, 0], size: [3, 3]}
    animation: {ticks: 8, phase: [0, 0]}
  foam:
    kind: decor
    art: {frames: [pond-life/0, pond-life/1, pond-life/2]}
    animation: {ticks: 12, phase: [1, 0]}

  lilies: {kind: decor, variants: [pond-life/3, pond-life/4]}
  reeds: {kind: decor, variants: [pond-life/5, pond-life/6, {from: pond-life/5, flip: x}]}
  river-stones: {kind: decor, art: pond-life/7}
  duck:
    kind: decor
    art: {frames: [pond-life/8, pond-life/9]}
    animation: {ticks: 48, phase: [1, 0]}

  # Bridges are ground laid on water, [water, bridge-across], and may be any length and width.
  bridge-across:
    kind: ground
    edges: {block: {sheet: bridges, at: [0, 0], size: [3, 3]}}
    properties: {footsteps: wood}
  bridge-down:
    like: bridge-across
    edges: {block: {sheet: bridges, at: [3, 0], size: [3, 3]}}

sheets:
  # 3x3 cells of edges, then 2x2 of inner corners over two more middles.
  water-1:
    key: town
    pixels: |
      ................ .........rrrr... ................ HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........rrrrrrr rr.....rrbbbbrrr rr.............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........bbbbbbb bbrr..rbbVWWWbbb bbr............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .......rrbWWWVVW WWbbrrbWVVWWWVVW WWbrr.rrrr...... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......rbbVVVbVVW WWWVbbWWVbbbbVVW WWWbbrbbbrr..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....rbWVVJJJbbb bbWVVWWbbJJJJbbb bbWVVbWWVbr..... HHHIIIHHHHHHHHHH HHHIIIHHHHHHHHHH
      ....rbbWVJJGGIII JJbbVVbIJGGGGIII JJbbVbbVVVbr.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...rbWWbJGGGGGGG GGJJbbIGGGGGGGGG GGJJbIIIbVWbr... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...rbWbJGGGHHGGG GGGGJIGGGHHHHGGG GGGGGGGIJbWbr... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .rVVbJGGGHHHHHHH HHGGGGGHHHHHHHHH HHGGHGHHIJbWVr.. HHHHHHHHHHHHHIHH HHHHHHHHHHHHHHHH
      .sVVJGGGHIIJJIIH HHHHHHHHHIIJJIIH HHHHHHHHIIVVs... HHHHHHHHHIIJJIIH HHHHHHHHHIIJJIIH
      .sVJGGHHHHGGGHHH HHHHHHHHHHGGGHHH HHHHHHHHIIJVs... HHHHHHHHHHGGIIII IHIHHHHHHHGGGHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIIJVs... HHHHHHHHHHHIJIII JJIIHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIIVs... HHHHHHHHHIHIJrrr rrJJGGHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIIVs.. HHHHHHHHHHIIIruu uurIGGHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHIIVu. .uVIGGHHHHHHHHHH

      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHIJVVr. .rVVJGGHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHIVbrr rrbVJGGHHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHIJbVbb bbbVJGGGHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHIJVVW WWWbJGGHHHHHHHHH
      ...sVJGGHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHIJbVW WVVbJGGHHHHHHHHH
      ...sVIGGHHHHHHHH HHHIIIHHHHHHHHHH HHHIIIHHHHHIIVs. HHHIIIHHHHHGGIbb bbbJGGHHHHHHHHHH
      ..sVIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHGGII JJJGGHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHGGG GGGGHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHG GHGHHHHHHHHHHHHH
      sVJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      sVJGGHHHHIIJJIIH HHHHHHHHHIIJJIIH HHHHHHHHHIIJVs.. HHHHHHHHHIIJJIIH HHHHHHHHHIIJJIIH
      sVJGGHHHHHGGGHHH HHHHHHHHHHGGGHHH HHHHHHHHHHIJVs.. HHHHHHHHHHGGGHHH HHHHHHHHHHGGGHHH
      sVJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVs... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIIVs... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIIVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJs. HHHHHHIHHHHIHHHH HHHHHHHHHHHHHHHH
      ...sVJGGHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHIIHHHHHH HHHHHHHHHHHJHHHH
      ....uVGGHHHHHHHH HHHIIIHHHHHHHHHH HHHIIIHHHHIIVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uVIGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIIVu.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uVIIHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVu... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...urIIIHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIJJru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uurIIIIHIIIHH HHHHHHHHHHHHIIHH HHHHHHIIJJru.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ....uurIJIJJJIIH HHHHHHHHHIIIJIIH HHHHHIIIJru..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......urrJrrrrII IHHHHIIIIIJJrrII IHHIIIIrru...... HHHHHHHHHHHHHHHH HHHIIJJIIHHHHHHH
      .......uuruuuurI JIIIIIIIJJrruurI JIIJJrruu....... HHHHHHHHHHHHHHHH HHHHGGGHHHHHHHHH
      .........u....ur rJJJJrrrrruu..ur rJJrruu......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...............u urrrruuuuu.....u urruu........... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ................ .uuuu........... .uu............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

  water-2:
    key: town
    pixels: |
      ................ .........rrrr... ................ HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........rrrrrrr rr.....rrbbbbrrr rr.............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........bbbbbbb bbrr..rbbVWWWbbb bbr............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .......rrbWWWVVW WWbbrrbWVVWWWVVW WWbrr.rrrr...... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......rbbVVVbVVW WWWVbbWWVbbbbVVW WWWbbrbbbrr..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....rbWVVIIIbbb bbWVVWWbbJIIIbbb bbWVVbWWVbr..... HHIIJJIIHHHHHHHH HHIIJJIIHHHHHHHH
      ....rbbWVJIGGJJJ JJbbVVbJJGGGGJJJ JJbbVbbVVVbr.... HHHGGGHHHHHHHHHH HHHGGGHHHHHHHHHH
      ...rbWWbJGGGGGGG GGIIbbJGGGGGGGGG GGIIbJJJbVWbr... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...rbWbJGGGHHGGG GGGGIJGGGHHHHGGG GGGGGGGIJbWbr... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .rVVbJGGGHHHHHHH HHGGGGGHHHHHHHHH HHGGHGHHIJbWVr.. HHHHHHHHHHHHHIHH HHHHHHHHHHHHHHHH
      .sVVIGGGHIHHHHIH HHHHHHHHHIHHHHIH HHHHHHHHIIVVs... HHHHHHHHHIHHHHIH HHHHHHHHHIHHHHIH
      .sVIGGHHHHHIIHHH HHHHHHHHHHHIIHHH HHHHHHHHIIIVs... HHHHHHHHHHHIIIJI IHIHHHHHHHHIIHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIIIVs... HHHHHHHHHHHIIJJJ JJIIHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVs... HHHHHHHHHIHIIrrr rrIIGGHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJVs.. HHHHHHHHHHIJJruu uurJGGHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHIJVu. .uVJGGHHHHHHHHHH

      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHIJVVr. .rVVJGGHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHIVbrr rrbVJGGHHHHHHHHH
      ..sVIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIVs HHHHHHHHHHIIbVbb bbbVIGGGHHHHHHHH
      ..sVIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIVs HHHHHHHHHHHIIVVW WWWbIGGHHHHHHHHH
      ...sVIGGHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIVs HHHHHHHHHHHIIbVW WVVbIGGHHHHHHHHH
      ...sVJGGHHHHHHHH HHIIJJIIHHHHHHHH HHIIJJIIHHHIJVs. HHIIJJIIHHHGGJbb bbbIGGIIHHHHHHHH
      ..sVJGGHHHHHHHHH HHHGGGHHHHHHHHHH HHHGGGHHHHHIJVs. HHHGGGHHHHHHGGJJ JJIGGGHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHGGG GGGGHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHG GHGHHHHHHHHHHHHH
      sVJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      sVIGGHHHHIHHHHIH HHHHHHHHHIHHHHIH HHHHHHHHHIIIVs.. HHHHHHHHHIHHHHIH HHHHHHHHHIHHHHIH
      sVIGGHHHHHHIIHHH HHHHHHHHHHHIIHHH HHHHHHHHHHIIVs.. HHHHHHHHHHHIIHHH HHHHHHHHHHHIIHHH
      sVIGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIIVs... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVs... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..sVIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIVs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIs. HHHHHHHIIIHHHHHH HHHHHHHHHHHKHHHH
      ...sVIGGHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHHHH HHHHHHHHHHKKKHHH
      ....uVGGHHHHHHHH HHIIJJIIHHHHHHHH HHIIJJIIHHIJVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHKHHHH
      ...uVJGHHHHHHHHH HHHGGGHHHHHHHHHH HHHGGGHHHHIJVu.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uVJIHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIIVu... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...urJJIHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIJIru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uurJJIIHIIIHH HHHHHHHHHHHHIIHH HHHHHHIIJJru.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ....uurJJIIIIJIH HHHHHHHHHIIIIJIH HHHHHIIJJru..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......urrJrrrrJI IHHHHIIIIIIIrrJI IHHIIJJrru...... HHHHHHHHHHHHHHHH HHHIHHHHIHHHHHHH
      .......uuruuuurJ JIIIIJJJJJrruurJ JIIIIrruu....... HHHHHHHHHHHHHHHH HHHHHIIHHHHHHHHH
      .........u....ur rJIIIrrrrruu..ur rJIrruu......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...............u urrrruuuuu.....u urruu........... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ................ .uuuu........... .uu............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

  water-3:
    key: town
    pixels: |
      ................ .........rrrr... ................ HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........rrrrrrr rr.....rrbbbbrrr rr.............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........bbbbbbb bbrr..rbbVWWWbbb bbr............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .......rrbWWWVVW WWbbrrbWVVWWWVVW WWbrr.rrrr...... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......rbbVVVbVVW WWWVbbWWVbbbbVVW WWWbbrbbbrr..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....rbWVVJJJbbb bbWVVWWbbIJJJbbb bbWVVbWWVbr..... HHIHHHHIHHHHHHHH HHIHHHHIHHHHHHHH
      ....rbbWVIJGGJJI IIbbVVbIIGGGGJJI IIbbVbbVVVbr.... HHHHIIHHHHHHHHHH HHHHIIHHHHHHHHHH
      ...rbWWbIGGGGGGG GGJJbbJGGGGGGGGG GGJJbJJIbVWbr... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...rbWbIGGGHHGGG GGGGJJGGGHHHHGGG GGGGGGGIIbWbr... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .rVVbIGGGHHHHHHH HHGGGGGHHHHHHHHH HHGGHGHHIIbWVr.. HHHHHHHHHHHHHIHH HHHHHHHHHHHHHHHH
      .sVVJGGGHHIIIHHH HHHHHHHHHHIIIHHH HHHHHHHHIIVVs... HHHHHHHHHHIIIHIH HHHHHHHHHHIIIHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIIJVs... HHHHHHHHHHHHIIJI IHIHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIIJVs... HHHHHHHHHHHIJJJI IIIIHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVs... HHHHHHHHHIHIJrrr rrJJGGHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJVs.. HHHHHHHHHHIJJruu uurJGGHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHIIVu. .uVIGGHHHHHHHHHH

      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHIIVVr. .rVVIGGHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIVs HHHHHHHHHHHIVbrr rrbVIGGHHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHIJbVbb bbbVJGGGHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHIJVVW WWWbJGGHHHHHHHHH
      ...sVJGGHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHIJbVW WVVbJGGHHHHHHHHH
      ...sVJGGHHHHHHHH HHIHHHHIHHHHHHHH HHIHHHHIHHHIJVs. HHIHHHHIHHHGGJbb bbbJGGHIHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHIIHHHHHHHHHH HHHHIIHHHHHIJVs. HHHHIIHHHHHHGGJI IIJGGIHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHGGG GGGGHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHHHG GHGHHHHHHHHHHHHH
      sVIGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      sVJGGHHHHHIIIHHH HHHHHHHHHHIIIHHH HHHHHHHHHHIJVs.. HHHHHHHHHHIIIHHH HHHHHHHHHHIIIHHH
      sVJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      sVJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVs... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVs... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIVs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sVIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIVs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..sVJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJVs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJs. HHHHHHIIJJIIHHHH HHHHHHHHHHHHHHHH
      ...sVJGGHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJVs. HHHHHHHGGGHHHHHH HHHHHHHHHHHIHHHH
      ....uVGGHHHHHHHH HHIHHHHIHHHHHHHH HHIHHHHIHHIJVs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uVJGHHHHHHHHH HHHHIIHHHHHHHHHH HHHHIIHHHHIJVu.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uVJIHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJVu... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...urJJIHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIIJru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uurJIIIHIIIHH HHHHHHHHHHHHIIHH HHHHHHIIIIru.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ....uurIIIJJJJIH HHHHHHHHHHIIJJIH HHHHHIIIIru..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......urrIrrrrJI IHHHHIIIIIJJrrJI IHHIIJJrru...... HHHHHHHHHHHHHHHH HHHHIIIHHHHHHHHH
      .......uuruuuurI IIIIIJJIIIrruurI IIIJJrruu....... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........u....ur rIJJJrrrrruu..ur rIJrruu......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...............u urrrruuuuu.....u urruu........... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ................ .uuuu........... .uu............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

  # A shade to lay over the middle of a pond.
  depths:
    key: town
    pixels: |
      ................ ................ ................ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ................ ......~~........ ................ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ............~~.. ......~~....~~.. ......~......... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ............~~~~ ~~..~~~~~~..~~~~ ~~..~~~~........ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      .......~~~~~~~~~ ~~..~~~~~~~~~~~~ ~~..~~~~........ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ......~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~...... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ..~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ..~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ..~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~. ~~~~~~~~~~~~~~.~ ...~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~. ~~~~~~~~~~~~~~~. ...~~~~~~~~~~~~~

      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~... ...~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~... ...~~~~~~~~~~~~~
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ~~~~~~~~~~~~~~.. ...~~~~~~~~~~~~~
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~.. ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~.. ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      .~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      .~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ....~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ..~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ..~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~. ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~. ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~

      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ................ ................
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~... ................ ................
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ................ ................
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ................ ................
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~.. ................ ................
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~.. ................ ................
      ..~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ................ ................
      ...~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~.... ................ ................
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ................ ................
      .....~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~..... ................ ................
      ......~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~...... ................ ................
      ........~~..~~~~ ~~~~~~~~~~..~~~~ ~~~~~~~~........ ................ ................
      ............~~~~ ~~..~~~~~~..~~~~ ~~..~~.......... ................ ................
      ..............~~ ....~~........~~ ....~~.......... ................ ................
      ..............~~ ..............~~ ................ ................ ................
      ................ ................ ................ ................ ................

  # Three frames of 3x3 cells.
  waterfall:
    key: town
    pixels: |
      2222HHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHH2222 2222HHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHH2222 2222HHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHH2222
      2661IIIIIIIIIIII IIIIIIIIIIIIIIII IIIIIIIIIIII2661 2661IIIIIIIIIIII IIIIIIIIIIIIIIII IIIIIIIIIIII2661 2661IIIIIIIIIIII IIIIIIIIIIIIIIII IIIIIIIIIIII2661
      2661IIIIIIIIIIII IIIIIIIIIIIIIIII IIIIIIIIIIII2661 2661IIIIIIIIIIII IIIIIIIIIIIIIIII IIIIIIIIIIII2661 2661IIIIIIIIIIII IIIIIIIIIIIIIIII IIIIIIIIIIII2661
      2541KKJJKKKKKKJJ KKKKKKJJKKKKKKJJ KKKKKKJJKKKK2541 2541JKKKKKKJJKKK KKKJJKKKKKKJJKKK KKKJJKKKKKKJ2541 2541KKKKJJKKKKKK JJKKKKKKJJKKKKKK JJKKKKKKJJKK2541
      1111KKJJKKKKKKJJ KKKKKKJJKKKKKKJJ KKKKKKJJKKKK1111 1111JKKKKKKJJKKK KKKJJKKKKKKJJKKK KKKJJKKKKKKJ1111 1111KKKKJJKKKKKK JJKKKKKKJJKKKKKK JJKKKKKKJJKK1111
      2431GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2431 2431GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ2431 2431GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ2431
      2331GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK2331 2331GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2331 2331GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2331
      1221GHJJHIJKJIHI IIHHIJJJHIJKJIHI IIHHIJJJHIJK1221 1221GHIIHIJKIHIJ JJHHIKIIHIJKIHIJ JJHHIKIIHIJK1221 1221GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ1221
      2651GHJJHIJKJIHI IIHIJJJJHIJKJIHI IIHIJJJJHIJK2651 2651GHJIHIJKIHIJ JJHHIKJIHIJKIHIJ JJHHIKJIHIJK2651 2651GHIIIJKJIHHI IIIIJKIIIJKJIHHI IIIIJKIIIJKJ2651
      2541GHJJHIJJJIHI IIIIJJJJHIJJJIHI IIIIJJJJHIJJ2541 2541GHJJHIJKIHIJ JJHHIJJJHIJKIHIJ JJHHIJJJHIJK2541 2541GHIIIJKJIHII IIIIJKIIIJKJIHII IIIIJKIIIJKJ2541
      2431GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ2431 2431GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2431 2431GHIIIJKJIHIJ IJIHIKIIIJKJIHIJ IJIHIKIIIJKJ2431
      1221GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ1221 1221GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK1221 1221GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ1221
      2541GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2541 2541GHJJHIJKJIHI IIHHIJJJHIJKJIHI IIHHIJJJHIJK2541 2541GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2541
      2431GHIIIJKJIHHI IIIIJKIIIJKJIHHI IIIIJKIIIJKJ2431 2431GHJJHIJKJIHI IIHIJJJJHIJKJIHI IIHIJJJJHIJK2431 2431GHIIHIJKIHIJ JJHHIKIIHIJKIHIJ JJHHIKIIHIJK2431
      2331GHIIIJKJIHII IIIIJKIIIJKJIHII IIIIJKIIIJKJ2331 2331GHJJHIJJJIHI IIIIJJJJHIJJJIHI IIIIJJJJHIJJ2331 2331GHJIHIJKIHIJ JJHHIKJIHIJKIHIJ JJHHIKJIHIJK2331
      1221GHIIIJKJIHIJ IJIHIKIIIJKJIHIJ IJIHIKIIIJKJ1221 1221GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ1221 1221GHJJHIJKIHIJ JJHHIJJJHIJKIHIJ JJHHIJJJHIJK1221

      2651GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ2651 2651GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2651 2651GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2651
      2541GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2541 2541GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2541 2541GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK2541
      2431GHIIHIJKIHIJ JJHHIKIIHIJKIHIJ JJHHIKIIHIJK2431 2431GHIIIJKJIHHI IIIIJKIIIJKJIHHI IIIIJKIIIJKJ2431 2431GHJJHIJKJIHI IIHHIJJJHIJKJIHI IIHHIJJJHIJK2431
      1221GHJIHIJKIHIJ JJHHIKJIHIJKIHIJ JJHHIKJIHIJK1221 1221GHIIIJKJIHII IIIIJKIIIJKJIHII IIIIJKIIIJKJ1221 1221GHJJHIJKJIHI IIHIJJJJHIJKJIHI IIHIJJJJHIJK1221
      2541GHJJHIJKIHIJ JJHHIJJJHIJKIHIJ JJHHIJJJHIJK2541 2541GHIIIJKJIHIJ IJIHIKIIIJKJIHIJ IJIHIKIIIJKJ2541 2541GHJJHIJJJIHI IIIIJJJJHIJJJIHI IIIIJJJJHIJJ2541
      2431GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2431 2431GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ2431 2431GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ2431
      2331GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK2331 2331GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2331 2331GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2331
      1221GHJJHIJKJIHI IIHHIJJJHIJKJIHI IIHHIJJJHIJK1221 1221GHIIHIJKIHIJ JJHHIKIIHIJKIHIJ JJHHIKIIHIJK1221 1221GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ1221
      2651GHJJHIJKJIHI IIHIJJJJHIJKJIHI IIHIJJJJHIJK2651 2651GHJIHIJKIHIJ JJHHIKJIHIJKIHIJ JJHHIKJIHIJK2651 2651GHIIIJKJIHHI IIIIJKIIIJKJIHHI IIIIJKIIIJKJ2651
      2541GHJJHIJJJIHI IIIIJJJJHIJJJIHI IIIIJJJJHIJJ2541 2541GHJJHIJKIHIJ JJHHIJJJHIJKIHIJ JJHHIJJJHIJK2541 2541GHIIIJKJIHII IIIIJKIIIJKJIHII IIIIJKIIIJKJ2541
      2431GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ2431 2431GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2431 2431GHIIIJKJIHIJ IJIHIKIIIJKJIHIJ IJIHIKIIIJKJ2431
      1221GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ1221 1221GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK1221 1221GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ1221
      2541GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2541 2541GHJJHIJKJIHI IIHHIJJJHIJKJIHI IIHHIJJJHIJK2541 2541GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2541
      2431GHIIIJKJIHHI IIIIJKIIIJKJIHHI IIIIJKIIIJKJ2431 2431GHJJHIJKJIHI IIHIJJJJHIJKJIHI IIHIJJJJHIJK2431 2431GHIIHIJKIHIJ JJHHIKIIHIJKIHIJ JJHHIKIIHIJK2431
      2331GHIIIJKJIHII IIIIJKIIIJKJIHII IIIIJKIIIJKJ2331 2331GHJJHIJJJIHI IIIIJJJJHIJJJIHI IIIIJJJJHIJJ2331 2331GHJIHIJKIHIJ JJHHIKJIHIJKIHIJ JJHHIKJIHIJK2331
      1221GHIIIJKJIHIJ IJIHIKIIIJKJIHIJ IJIHIKIIIJKJ1221 1221GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ1221 1221GHJJHIJKIHIJ JJHHIJJJHIJKIHIJ JJHHIJJJHIJK1221

      2651GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ2651 2651GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2651 2651GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2651
      2541GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2541 2541GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2541 2541GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK2541
      2431GHIIHIJKIHIJ JJHHIKIIHIJKIHIJ JJHHIKIIHIJK2431 2431GHIIIJKJIHHI IIIIJKIIIJKJIHHI IIIIJKIIIJKJ2431 2431GHJJHIJKJIHI IIHHIJJJHIJKJIHI IIHHIJJJHIJK2431
      1221GHJIHIJKIHIJ JJHHIKJIHIJKIHIJ JJHHIKJIHIJK1221 1221GHIIIJKJIHII IIIIJKIIIJKJIHII IIIIJKIIIJKJ1221 1221GHJJHIJKJIHI IIHIJJJJHIJKJIHI IIHIJJJJHIJK1221
      2541GHJJHIJKIHIJ JJHHIJJJHIJKIHIJ JJHHIJJJHIJK2541 2541GHIIIJKJIHIJ IJIHIKIIIJKJIHIJ IJIHIKIIIJKJ2541 2541GHJJHIJJJIHI IIIIJJJJHIJJJIHI IIIIJJJJHIJJ2541
      2431GHJJHIJKIHHJ JJHHIJJJHIJKIHHJ JJHHIJJJHIJK2431 2431GHIIIJKJIHIJ JJHHIKIIIJKJIHIJ JJHHIKIIIJKJ2431 2431GHIJHIKJJIHI IIIIJJIJHIKJJIHI IIIIJJIJHIKJ2431
      2331GHJJHIJKJIHI JIHHIJJJHIJKJIHI JIHHIJJJHIJK2331 2331GHIIIJJJIHIJ JJHHIKIIIJJJIHIJ JJHHIKIIIJJJ2331 2331GHIIIJKJJIHI IIIIJJIIIJKJJIHI IIIIJJIIIJKJ2331
      1221GHJJIJJKKJHI JIHHIJJJIJJKKJHI JIHHIJJJIJJK1221 1221GHIIIJJKJIIJ KJHHIKIIIJJKJIIJ KJHHIKIIIJJK1221 1221GHIIJKKJKJHI JIIIJJIIJKKJKJHI JIIIJJIIJKKJ1221
      2651GHJJIJKKKJHJ JJHIJJJJIJKKKJHJ JJHIJJJJIJKK2651 2651GHJIIJKKJIIK KKHHIKJIIJKKJIIK KKHHIKJIIJKK2651 2651GHIIJKKJJIHJ JJIIJKIIJKKJJIHJ JJIIJKIIJKKJ2651
      2541GHJKIJKJKJIJ JJJIJJJKIJKJKJIJ JJJIJJJKIJKJ2541 2541GHJKIJKKJIJK KKIHIJJKIJKKJIJK KKIHIJJKIJKK2541 2541GHIJJKKJJIJJ JJJIJKIJJKKJJIJJ JJJIJKIJJKKJ2541
      2431GHJKIJKJKJIJ JJJJKKJKIJKJKJIJ JJJJKKJKIJKJ2431 2431GHKKIJKKJIIK KKIIJKKKIJKKJIIK KKIIJKKKIJKK2431 2431GHJJJKKJJIJK JKJIJKJJJKKJJIJK JKJIJKJJJKKJ2431
      1221GHJJJKKKKJIJ JJJJKKJJJKKKKJIJ JJJJKKJJJKKK1221 1221GHKKIJKKKJIJ KJIIJKKKIJKKKJIJ KJIIJKKKIJKK1221 1221GHJJJKKKJIJK KKIIJKJJJKKKJIJK KKIIJKJJJKKK1221
      2541GHJJJKKKKJIJ JJJJKKJJJKKKKJIJ JJJJKKJJJKKK2541 2541GHKKIJKKKJIJ JJIIJKKKIJKKKJIJ JJIIJKKKIJKK2541 2541GHJJJKKKJIJK KKIIJKJJJKKKJIJK KKIIJKJJJKKK2541
      2431GHJJJKKKJIIJ JJJJKKJJJKKKJIIJ JJJJKKJJJKKK2431 2431GHKKIJKKKJIJ JJIJKKKKIJKKKJIJ JJIJKKKKIJKK2431 2431GHJJIJKKJIJK KKIIJKJJIJKKJIJK KKIIJKJJIJKK2431
      2331GHJJJKKKJIJJ JJJJKKJJJKKKJIJJ JJJJKKJJJKKK2331 2331GHKKIJKKKJIJ JJJJKKKKIJKKKJIJ JJJJKKKKIJKK2331 2331GHKJIJKKJIJK KKIIJKKJIJKKJIJK KKIIJKKJIJKK2331
      1221GHJJJKKKJIJK JKJIJKJJJKKKJIJK JKJIJKJJJKKK1221 1221GHJKIJKKKJIJ JJJJKKJKIJKKKJIJ JJJJKKJKIJKK1221 1221GHKKIJKKJIJK KKIIJKKKIJKKJIJK KKIIJKKKIJKK1221

  # Foam in three frames and two kinds of lilies; then reeds, stones, and a duck in two frames.
  pond-life:
    key: town
    pixels: |
      KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKJ KKKKKJKKKKKKKKKK ................ ................
      KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKJ KKKKKJKKKKKKKKKK ................ ................
      JKKJJKKKKKKKKKKJ KKKKKJKKKKJJKKJJ KKKKJJJKKJKKKKKK ................ ...noo..........
      JJJJJJKKKKJJKKJJ KKKKJJJKKJJJJJJJ JKKJJJJJJJJKKKKJ ...........noo.. ..nooon.........
      .JJJ.JJJJJJJJJJJ JJJJJJJJJJJ.JJJ. JJJJJ..JJJJJJJJJ ..........nooon. ..mn.nm.........
      ......JJJJJ.JJJ. JJJJJ..JJJ...... .JJJ.......JJJJJ ....U.....mn.nm. ...G.G..........
      ........J....... ..J............. .............J.. ..TUjUT....G.G.. .........nnnn...
      ....JJ....J..... ...J............ ................ ..STOTS......... ........noooon..
      .........JJ..... ......JJ...JJ... ....II.......... ..nSSSon........ .......nooonoon.
      ................ ................ ........II...... .nooonoon....... .......mnnn.nnm.
      ................ ................ ................ .mnnn.nnm....... ........mmm.mm..
      ................ ................ ................ ..mmm.mm........ ..noo....GG.GG..
      ................ ................ ................ ...GG.GG........ .nooon..........
      ................ ................ ................ ................ .mn.nm..........
      ................ ................ ................ ................ ..G.G...........
      ................ ................ ................ ................ ................

      ................ ................ ................ ................ ................
      ......c......... ................ ................ ................ ................
      .....cb....c.... ................ ................ ................ ................
      .....cb...cb.... .........c...... .....2222....... ....222......... ................
      ..o..ba...cb.... ........cb...... ....256552...... ...2jjj2........ ....222.........
      ..o...n...ba.... ....o...cb...... ...25655442..... ..NNj#j2........ ...2jjj2........
      ..no..n.o.n..... ....o...ba..o... ...25544432..... .MMNjji2....2... ..NNj#j2........
      ...o..n.o.n..o.. ....no...n.on... ..J24443332J.... ....2ji222222... .MMNjji2....2...
      ...no.non.n.on.. ..o..o.o.n.n.... ..J12333221J.... ...2jjjjjjjj2... ....2ji222222...
      .o.mn.nom.n.n... ..no.n.o.non.... ...J111111.222.. ...2jjhjjjhi2... ...2jjjjjjjj2...
      .no.n.mnm.mon... ...nonmn.mnm.... ....JJGGG.25542. ...2ijihhhi2.... ...2jjhjjjhi2...
      ..nomnmnmnmnm... ...mnmmnmmml.... .........J24431. ..JJghhhhhgJJ... ...2ijihhhi2....
      ..mnmmlmlmmml... ....mlllllll.... .........J1111J. ....JJJJJJJ..... .J.JghhhhhgJ.J..
      ...mlllllllJ.... ...JJllJ.JlJJ... ..........JJJJ.. ................ ..J..GGGGG..J...
      ..JJllJ.JlJ..... .....JJ...J..... ................ ................ ................
      ....JJ...J...... ................ ................ ................ ................

  # 3x3 cells that cross from west to east, then 3x3 that cross from north to south.
  bridges:
    key: town
    pixels: |
      .aaa............ .......aaa...... ............aaa. ..aaaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeaaa...
      aeedaaaaaaaaaaaa aaaaaaaeedaaaaaa aaaaaaaaaaaaeeda .aeedadddddddddd dddddddddddddddd dddddddddaeeda..
      adcbaeeeeeeeeeee eeeeeeadcbaeeeee eeeeeeeeeeeadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      adcbaccccccccccc ccccccadcbaccccc cccccccccccadcba .adcbacccccccccc cccccccccccccccc cccccccccadcba~~
      adcbaaaaaaaaaaaa aaaaaaadcbaaaaaa aaaaaaaaaaaadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      adcbabbbbbbbbbbb bbbbbbadcbabbbbb bbbbbbbbbbbadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      acbbabbbbbbbbbbb bbbbbbacbbabbbbb bbbbbbbbbbbacbba .acbbadddddddddd dddddddddddddddd dddddddddacbba~~
      caaacccccccccccc cccccccaaacccccc ccccccccccccaaac .aaaabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaaaa~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~

      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aaaacdddddddddd dddddddddddddddd dddddddddaaaa~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aeedadddddddddd dddddddddddddddd dddddddddaeeda~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .adcbabbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbadcba~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .adcbaeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeadcba~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .acbbadddddddddd dddddddddddddddd dddddddddacbba~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aaaabcccccccccc cccccccccccccccc cccccccccaaaa~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~

      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eddbeddcedcbeddc eddbeddcedcbeddc eddbeddcedcbeddc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      eaaaeddcedcbeddc eddbeddaaacbeddc eddbeddcedcbaaac .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      aeedaddcedcbeddc eddbedaeedabeddc eddbeddcedcaeeda .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      adcbaddcedcbeddc eddbedadcbabeddc eddbeddcedcadcba .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      adcbaaaaaaaaaaaa aaaaaaadcbaaaaaa aaaaaaaaaaaadcba .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      adcbaeeeeeeeeeee eeeeeeadcbaeeeee eeeeeeeeeeeadcba .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~
      adcbaccccccccccc ccccccadcbaccccc cccccccccccadcba .aaaaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaaaa~~~
      adcbaaaaaaaaaaaa aaaaaaadcbaaaaaa aaaaaaaaaaaadcba .aeedadddddddddd dddddddddddddddd dddddddddaeeda~~
      adcbaddddddddddd ddddddadcbaddddd dddddddddddadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      acbbabbbbbbbbbbb bbbbbbacbbabbbbb bbbbbbbbbbbacbba .adcbacccccccccc cccccccccccccccc cccccccccadcba~~
      acbbabbbbbbbbbbb bbbbbbacbbabbbbb bbbbbbbbbbbacbba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      abbaaaaaaaaaaaaa aaaaaaabbaaaaaaa aaaaaaaaaaaabbaa .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      ~aaa~~~~~~~~~~~~ ~~~~~~~aaa~~~~~~ ~~~~~~~~~~~~aaa~ .acbbadddddddddd dddddddddddddddd dddddddddacbba~~
      ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ..aaabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbaaa~~~
