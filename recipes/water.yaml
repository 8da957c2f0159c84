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

  lilies: {kind: decor, variants: [pond-life/3, pond-life/4], seasons: {winter: absent}}
  reeds: {kind: decor, variants: [pond-life/5, pond-life/6, {from: pond-life/5, flip: x}], seasons: {winter: {swap: {leaf: gold}}}}
  river-stones: {kind: decor, art: pond-life/7}
  duck:
    kind: decor
    seasons: {winter: absent}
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
      .............s.. .........sssss.. ................ HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........ssssrss sssssssssrrllrss sss............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........rrlllll lrrllrlllllVVlll lrrssss......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .......ssrlVVVbV VllbVlVVVbVVVVbV Vllllrlsss...... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......slllVVVVbV VVVbVVVVVbVVVVbV VVVbVlVllss..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....slVVbbbbIbV VVVbVVVVVJJJJIbV VVVbVVVVVrss.... HHHIIIHHHHHHHHHH HHHIIIHHHHHHHHHH
      ....srVVVbbJJGII JJJJJIIIJGGGGGII JJJbbbbVVlrs.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sllVbbJJGGGGG GGGGGGGGGGGGGGGG GGGJJIIbbllls... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sllbJJGGGHHGG GGGGGGGGGHHHHHGG GGGGGGGJJblls... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sllbJJGGGHHHHHH HHHHHHHHHHHHHHHH HHHHHHHIIJbVrs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sllJGGGHIIJJIIH HHHHHHHHHIIJJIIH HHHHHHHHHIJrrs.. HHHHHHHHHIIJJIIH HHHHHHHHHIIJJIIH
      .slJGGGHHHGGGHHH HHHHHHHHHHGGGHHH HHHHHHHHHIIJrs.. HHHHHHHHHHGGGIII IHIHHHHHHHGGGHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJrs.. HHHHHHHHHHHHIIII JJIIHHHHHHHHHHHH
      slIGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHIJIrr rrJIGGHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHIIruu uurIGGHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHIIru. .ulIGGHHHHHHHHHH

      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHIJrrs. .sllJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHIrrss ssrlJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHIJblll lrlbJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHIJbVbV VllbJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHIJbbV VVVbJGHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHIIIHHHHHHHHHH HHHIIIHHHHHHIIrs HHHIIIHHHHHGJIbV VbbJGGHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHGGGII JJJGGHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHGGGG GGGGHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHGG GGGHHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slJGGHHHHIIJJIIH HHHHHHHHHIIJJIIH HHHHHHHHHIIIJrs. HHHHHHHHHIIJJIIH HHHHHHHHHIIJJIIH
      slJGGHHHHHGGGHHH HHHHHHHHHHGGGHHH HHHHHHHHHHGIJrs. HHHHHHHHHHGGGHHH HHHHHHHHHHGGGHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slIGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..sJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJs. HHHHHHIHHHHIHHHH HHHHHHHHHHHHHHHH
      ..slJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHIIHHHHHH HHHHHHHHHHHJHHHH
      ..slIGGHHHHHHHHH HHHIIIHHHHHHHHHH HHHIIIHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..ulIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIIru.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...ulIIHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...urIIIHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIJJru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uurIIIIHHHHHH HHHHHHHHHHHHHHHH HHHHHHIIJJru.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ....uurIJIIIIIIH HHHHHHHHHIIJJIIH HHHHHHIIJru..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....uurrJJJJIII IHHHHHIIIIIIIIII IHHIIIIrru...... HHHHHHHHHHHHHHHH HHHIIJJIIHHHHHHH
      .......uurrrrIII JIIIIIIIJJJJJIII JIIJJIruu....... HHHHHHHHHHHHHHHH HHHHGGGHHHHHHHHH
      .........uuuurrr rJJJJIrrrrrrrrrr rJJrrru......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .............uuu urrrrruuuuuuuuuu urruuu.......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ................ .uuuuu.......... .uu............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

  water-2:
    key: town
    pixels: |
      .............s.. .........sssss.. ................ HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........ssssrss sssssssssrrllrss sss............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........rrlllll lrrllrlllllVVlll lrrssss......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .......ssrlVVVbV VllbVlVVVbVVVVbV Vllllrlsss...... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......slllVVVVbV VVVbVVVVVbVVVVbV VVVbVlVllss..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....slVVbbbbJbV VVVbVVVVVJIIIJbV VVVbVVVVVrss.... HHIIJJIIHHHHHHHH HHIIJJIIHHHHHHHH
      ....srVVVbbIIGJJ JJIIIJJJJGGGGGJJ JJIbbbbVVlrs.... HHHGGGHHHHHHHHHH HHHGGGHHHHHHHHHH
      ...sllVbbJIGGGGG GGGGGGGGGGGGGGGG GGGIIJJbbllls... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sllbJJGGGHHGG GGGGGGGGGHHHHHGG GGGGGGGJJblls... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sllbJJGGGHHHHHH HHHHHHHHHHHHHHHH HHHHHHHIIJbVrs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sllIGGGHIHHHHIH HHHHHHHHHIHHHHIH HHHHHHHHHIIrrs.. HHHHHHHHHIHHHHIH HHHHHHHHHIHHHHIH
      .slIGGGHHHHIIHHH HHHHHHHHHHHIIHHH HHHHHHHHHIIIrs.. HHHHHHHHHHHIIIII IHIHHHHHHHHIIHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIIrs.. HHHHHHHHHHHHIJJJ JJIIHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHIIJrr rrIIGGHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHIJruu uurJGGHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHIJru. .ulJGGHHHHHHHHHH

      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHIJrrs. .sllJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHIrrss ssrlJGGHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIrs HHHHHHHHHHIIblll lrlbIGGHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIrs HHHHHHHHHHIIbVbV VllbIGGHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIrs HHHHHHHHHHHIIbbV VVVbIGHHHHHHHHHH
      .slJGGIIHHHHHHHH HHIIJJIIHHHHHHHH HHIIJJIIHHHHIJrs HHIIJJIIHHHGIJbV VbbIGGIIHHHHHHHH
      .slJGGHHHHHHHHHH HHHGGGHHHHHHHHHH HHHGGGHHHHHIJrs. HHHGGGHHHHHGGGJJ JJIGGGHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHGGGG GGGGHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHGG GGGHHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slIGGHHHHIHHHHIH HHHHHHHHHIHHHHIH HHHHHHHHHIHIIrs. HHHHHHHHHIHHHHIH HHHHHHHHHIHHHHIH
      slIGGHHHHHHIIHHH HHHHHHHHHHHIIHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHIIHHH HHHHHHHHHHHIIHHH
      slIGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIrs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..sIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIs. HHHHHHHIIIHHHHHH HHHHHHHHHHHKHHHH
      ..slIGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHKKKHHH
      ..slJGGIHHHHHHHH HHIIJJIIHHHHHHHH HHIIJJIIHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHKHHHH
      ..ulJGGHHHHHHHHH HHHGGGHHHHHHHHHH HHHGGGHHHHIJru.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...ulJIHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIIru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...urJJIHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIJIru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uurJJIIHHHHHH HHHHHHHHHHHHHHHH HHHHHHIIJJru.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ....uurJJIIIIHIH HHHHHHHHHIHHHHIH HHHHHHIJJru..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....uurrJIIIIII IHHHHHIIIIIIIIII IHHIIIJrru...... HHHHHHHHHHHHHHHH HHHIHHHHIHHHHHHH
      .......uurrrrJJJ JIIIIIJJJJIIIJJJ JIIIIJruu....... HHHHHHHHHHHHHHHH HHHHHIIHHHHHHHHH
      .........uuuurrr rJIIIJrrrrrrrrrr rJIrrru......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .............uuu urrrrruuuuuuuuuu urruuu.......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ................ .uuuuu.......... .uu............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

  water-3:
    key: town
    pixels: |
      .............s.. .........sssss.. ................ HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........ssssrss sssssssssrrllrss sss............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........rrlllll lrrllrlllllVVlll lrrssss......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .......ssrlVVVbV VllbVlVVVbVVVVbV Vllllrlsss...... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ......slllVVVVbV VVVbVVVVVbVVVVbV VVVbVlVllss..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....slVVbbbbJbV VVVbVVVVVIJJJJbV VVVbVVVVVrss.... HHIHHHHIHHHHHHHH HHIHHHHIHHHHHHHH
      ....srVVVbbJJGJI IIJJJJJIIGGGGGJI IIJbbbbVVlrs.... HHHHIIHHHHHHHHHH HHHHIIHHHHHHHHHH
      ...sllVbbIJGGGGG GGGGGGGGGGGGGGGG GGGJJJJbbllls... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...sllbIIGGGHHGG GGGGGGGGGHHHHHGG GGGGGGGIIblls... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sllbIIGGGHHHHHH HHHHHHHHHHHHHHHH HHHHHHHIIIbVrs.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .sllJGGGHHIIIHHH HHHHHHHHHHIIIHHH HHHHHHHHHIJrrs.. HHHHHHHHHHIIIHHH HHHHHHHHHHIIIHHH
      .slJGGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIIJrs.. HHHHHHHHHHHHHIII IHIHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHIJrs.. HHHHHHHHHHHHIJJI IIIIHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHIJJrr rrJIGGHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHIJruu uurJGGHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHIIru. .ulIGGHHHHHHHHHH

      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHIIrrs. .sllIGGHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIrs HHHHHHHHHHHIrrss ssrlIGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHIJblll lrlbJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHIJbVbV VllbJGGHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHIJbbV VVVbJGHHHHHHHHHH
      .slJGGHIHHHHHHHH HHIHHHHIHHHHHHHH HHIHHHHIHHHHIJrs HHIHHHHIHHHGJJbV VbbJGGHIHHHHHHHH
      .slJGGHHHHHHHHHH HHHHIIHHHHHHHHHH HHHHIIHHHHHIJrs. HHHHIIHHHHHGGGJI IIJGGIHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHGGGG GGGGHHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHGG GGGHHHHHHHHHHHHH
      slIGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slJGGHHHHHIIIHHH HHHHHHHHHHIIIHHH HHHHHHHHHHIIJrs. HHHHHHHHHHIIIHHH HHHHHHHHHHIIIHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      slJGGHHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIIrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slIGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIIrs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .slJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJrs HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..sJGGHHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHHIJs. HHHHHHIIJJIIHHHH HHHHHHHHHHHHHHHH
      ..slJGGHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHHHIJrs. HHHHHHHGGGHHHHHH HHHHHHHHHHHIHHHH
      ..slJGGIHHHHHHHH HHIHHHHIHHHHHHHH HHIHHHHIHHHIJrs. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ..ulJGGHHHHHHHHH HHHHIIHHHHHHHHHH HHHHIIHHHHIJru.. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...ulJIHHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHHIJru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...urJJIHHHHHHHH HHHHHHHHHHHHHHHH HHHHHHHHIIJru... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ...uurJIIIHHHHHH HHHHHHHHHHHHHHHH HHHHHHIIIIru.... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ....uurIIIIIIHHH HHHHHHHHHHIIIHHH HHHHHHIIIru..... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .....uurrIJJJIII IHHHHHIIIIIIIIII IHHIIIJrru...... HHHHHHHHHHHHHHHH HHHHIIIHHHHHHHHH
      .......uurrrrJJI IIIIIIJIIIJJJJJI IIIJJJruu....... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .........uuuurrr rIJJJJrrrrrrrrrr rIJrrru......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      .............uuu urrrrruuuuuuuuuu urruuu.......... HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH
      ................ .uuuuu.......... .uu............. HHHHHHHHHHHHHHHH HHHHHHHHHHHHHHHH

  # A shade to lay over the middle of a pond.
  depths:
    key: town
    pixels: |
      ................ ................ ................ ================ ================
      ................ ................ ................ ================ ================
      .........======= ================ =======......... ================ ================
      .......========= ================ =========....... ================ ================
      ........======== ================ ========........ ================ ================
      .......========= ================ =========....... ================ ================
      ...============= ================ =============... ================ ================
      ...============= ================ =============... ================ ================
      .....=========== ================ ===========..... ================ ================
      ....============ ================ ============.... ================ ================
      .=============== ================ ===============. ================ ================
      .=============== ================ ===============. ================ ================
      ....============ ================ ============.... ================ ================
      ....============ ================ ============.... ================ ================
      .=============== ================ ===============. ===============. .===============
      .=============== ================ ===============. ===============. .===============

      ....============ ================ ============.... ============.... ....============
      ....============ ================ ============.... =============... ...=============
      .=============== ================ ===============. ================ ================
      .=============== ================ ===============. ================ ================
      ....============ ================ ============.... ================ ================
      ....============ ================ ============.... ================ ================
      .=============== ================ ===============. ================ ================
      .=============== ================ ===============. ================ ================
      ....============ ================ ============.... ================ ================
      ....============ ================ ============.... ================ ================
      .=============== ================ ===============. ================ ================
      .=============== ================ ===============. ================ ================
      ....============ ================ ============.... ================ ================
      ....============ ================ ============.... ================ ================
      .=============== ================ ===============. ================ ================
      .=============== ================ ===============. ================ ================

      ....============ ================ ============.... ................ ................
      ....============ ================ ============.... ................ ................
      .=============== ================ ===============. ................ ................
      .=============== ================ ===============. ................ ................
      ....============ ================ ============.... ................ ................
      ....============ ================ ============.... ................ ................
      ..============== ================ ==============.. ................ ................
      ..============== ================ ==============.. ................ ................
      .....=========== ================ ===========..... ................ ................
      ......========== ================ ==========...... ................ ................
      ....============ ================ ============.... ................ ................
      .....=========== ================ ===========..... ................ ................
      ..........====== ================ ======.......... ................ ................
      ............==== ================ ====............ ................ ................
      ................ ................ ................ ................ ................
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
      .aaa............ ................ ............aaa. ..aaaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeaaa...
      aeedaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaaeeda .aeedadddddddddd dddddddddddddddd dddddddddaeeda..
      adcbaeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      adcbaccccccccccc cccccccccccccccc cccccccccccadcba .adcbacccccccccc cccccccccccccccc cccccccccadcba~~
      adcbaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      adcbabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      acbbabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbacbba .acbbadddddddddd dddddddddddddddd dddddddddacbba~~
      caaacccccccccccc cccccccccccccccc ccccccccccccaaac .aaaabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaaaa~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdceccceddc ecdbeddceccceddc ecdbeddcecccdccc .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdceccceddc eddbeddceccceddc eddbeddcecccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcecccecdc eddbeddcecccecdc eddbeddcecccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedccecdc eddbeddcedccecdc eddbeddcedccdccc .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~

      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      dccbdcdcedcceddc ecdbeddcedcceddc ecdbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc ecdbecdcedcceddc ecdbecdcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbecdcedcceddc eddbecdcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~

      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      dccbdcdcedcceddc eddbeddcedcceddc eddbeddcedccdccc .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      daaadcdcedcceddc eddbeddcedcceddc eddbeddcedccaaac .aecabcccccccccc cccccccccccccccc cccccccccaeca~~~
      aeedacdcedccecdc eddbecdcedccecdc eddbecdcedcaeeda .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      adcbaddcedcceddc eddbeddcedcceddc eddbeddcedcadcba .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      adcbaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaadcba .aecacdddddddddd dddddddddddddddd dddddddddaeca~~~
      adcbaeeeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeeeadcba .aecabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbaeca~~~
      adcbaccccccccccc cccccccccccccccc cccccccccccadcba .aaaaceeeeeeeeee eeeeeeeeeeeeeeee eeeeeeeeeaaaa~~~
      adcbaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaadcba .aeedadddddddddd dddddddddddddddd dddddddddaeeda~~
      adcbaddddddddddd dddddddddddddddd dddddddddddadcba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      acbbabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbacbba .adcbacccccccccc cccccccccccccccc cccccccccadcba~~
      acbbabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbbacbba .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      abbaaaaaaaaaaaaa aaaaaaaaaaaaaaaa aaaaaaaaaaaabbaa .adcbadddddddddd dddddddddddddddd dddddddddadcba~~
      ~aaa~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~aaa~ .acbbadddddddddd dddddddddddddddd dddddddddacbba~~
      ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ~~~~~~~~~~~~~~~~ ..aaabbbbbbbbbbb bbbbbbbbbbbbbbbb bbbbbbbbbbaaa~~~
