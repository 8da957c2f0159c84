# Edit, then run `forge build` and `forge check`. `forge serve` shows each save in the browser.
maps:
  town:
    ground: lawn
    arrival: [4, 5]  # cells are [x, y], from 0, y down
    legend: {".": lawn, ":": path}
    grid: |
      ..........
      ..........
      ..........
      ..........
      ....:.....
      ::::::::::
      ..........
    buildings:
      home:  # move it, and its shadow follows
        style: cottage
        at: [2, 1]
        plan: |
          RRRRR
          RRRRR
          WNDNW
    expect: {shadow_cells: 3}  # `forge check` fails if an edit changes this count
