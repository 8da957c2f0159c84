/** The parts of town.json that this module reads. `forge schema town` describes every field. */

/**
 * @typedef {number[]} Cell [x, y]
 * @typedef {number[]} Rect [x, y, width, height]
 * @typedef {number[]} Rgb From 0 to 1.
 * @typedef {number[]} Rgba From 0 to 1.
 * @typedef {[number, number]} Range The least and the most.
 * @typedef {"day" | "dusk" | "night"} Variant
 * @typedef {{width: number, height: number, data: Uint8ClampedArray}} Picture As in `ImageData`.
 * @typedef {{town: Town, images: Record<string, Picture>}} Bundle
 */

/**
 * @typedef {object} Town
 * @property {number} format
 * @property {number} tile_size
 * @property {{image: string, pages?: string[], margin: number, spacing: number}} atlas
 * @property {Tile[]} tiles
 * @property {Record<string, Place>} maps With `map_files`, those that are loaded.
 * @property {Record<string, string>} [map_files]
 * @property {Record<string, Sprite>} sprites
 * @property {{band: number, wall_foot: number, eave: number, off_ramp: string}} shadows
 * @property {Light} light
 * @property {Weather} weather
 * @property {Air} air
 * @property {Sun} [sun]
 * @property {{image: string, brightness: number, bedtime_minute?: number}} [lamplight]
 * @property {Record<string, Record<string, string>>} [seasons]
 * @property {Wet} [wet]
 */

/**
 * @typedef {object} Sun
 * @property {string} image
 * @property {Record<string, string>} shaded
 * @property {Record<string, {vector: number[], shade: Rgb, patch: Rgb}>} phases
 * @property {Record<string, number>} weather
 */

/**
 * @typedef {object} Wet
 * @property {string} image
 * @property {Record<string, number>} weather
 * @property {string[]} seasons
 * @property {number} soak_minutes
 * @property {number} dry_minutes
 * @property {Rgb} sky
 * @property {Record<string, string>} [shaded]
 */

/**
 * @typedef {object} Tile
 * @property {string} name
 * @property {string} [kind]
 * @property {Cell} at
 * @property {number} [page]
 * @property {number} [base]
 * @property {("foot" | "eave" | "band")[]} [shades]
 * @property {boolean} [band]
 * @property {{frames: number[], ticks: number[]}} [animation]
 */

/**
 * @typedef {object} Place One of `maps`.
 * @property {Cell} size
 * @property {boolean} outdoors
 * @property {Cell} [arrival]
 * @property {Record<string, string>} [images] Its own light images, if it has its own file.
 * @property {Record<string, Record<string, string>>} [seasons]
 * @property {{name: string, role: string, parts?: boolean, rows: number[][]}[]} layers
 * @property {Record<string, {at: Cell, plan: string[], band?: boolean}>} buildings
 * @property {{at: Cell, building: string}[]} shadows
 * @property {Overlay[]} lit
 * @property {Overlay[]} panes
 * @property {{centre_px: Cell, size_px: Cell, colour: Rgb}[]} pools
 * @property {{at_px: Cell}[]} chimneys
 * @property {Door[]} doors
 * @property {Record<string, Rect>} places
 * @property {Cell[]} fog
 * @property {Rect[]} fireflies
 * @property {string[]} blocked
 * @property {string[]} splash
 * @property {string[]} [closed]
 * @property {string} [class]
 * @property {Entity[]} [entities]
 * @property {Record<string, DataGrid>} [grids]
 * @property {Record<string, Record<string, unknown>>} [layer_properties]
 * @property {{name: string, at_px: Cell}} [world]
 * @property {Phase} [light]
 * @property {Record<string, number[][]>} [sun]
 * @property {Partial<Record<LampHours, number[][]>>} [lamplight]
 * @property {Flicker[]} [flicker]
 * @property {number[][]} [wet]
 * @property {Record<string, number[][]>} [feet]
 */

/**
 * @typedef {object} Entity Something for the game to place or watch.
 * @property {string} id
 * @property {string} [name]
 * @property {string} [class]
 * @property {"point" | "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "text" | "tile"} shape
 * @property {Cell} at_px
 * @property {Cell} size_px
 * @property {Cell[]} [points_px]
 * @property {Cell} pivot_px
 * @property {number} [rotation]
 * @property {{text: string, style?: Record<string, unknown>}} [text]
 * @property {{tileset: string, id: number, flip_x?: boolean, flip_y?: boolean}} [tile]
 * @property {string} [layer]
 * @property {boolean} [visible]
 * @property {Record<string, unknown>} [properties]
 * @property {Record<string, string>} [types]
 */

/**
 * @typedef {{cell_px: number, rows: number[][], names?: Record<string, string>, offset_px: Cell}} DataGrid
 * @typedef {{at: Cell, layer: string, goes_out?: "bedtime" | "always"} & Partial<Record<Variant, number>>} Overlay
 * @typedef {"evening" | "night"} LampHours
 * @typedef {{at: Cell} & Record<LampHours, number>} Flicker
 * @typedef {{at: Cell, to?: string, arrive?: Cell}} Door
 * @typedef {{image: string, frames: Rect[], animations?: Record<string, number[]>, ticks?: number[]}} Sprite
 * @typedef {{colour: string, alpha: number}} Wash
 * @typedef {{name: string, from_minute: number, tint: Rgb, variant: Variant, lamps: boolean, veil: Wash | null}} Phase
 * @typedef {{name: string, months: number[], cast: Rgb, from_minutes?: Record<string, number>}} Season
 * @typedef {{day_seconds: number, season_days: number[]}} Calendar
 * @typedef {{phases: Phase[], fade_minutes: number, seasons: Season[], walker_share: number, calendar?: Calendar}} Light
 * @typedef {{density: number, speed: number}} Fall
 */

/**
 * @typedef {object} Weather
 * @property {"daily" | "hourly"} schedule
 * @property {number} fade_seconds
 * @property {State[]} states
 * @property {Wash & {enabled: boolean, per_second: number, seconds: number}} flash
 */

/**
 * @typedef {object} State
 * @property {string} name
 * @property {Record<string, number>} weights
 * @property {Range} hours
 * @property {number} factor
 * @property {Wash | null} overlay
 * @property {number} intensity
 * @property {Wash | null} cover
 * @property {number} cloud_opacity
 * @property {Record<string, Fall>} particles
 * @property {boolean} flash
 * @property {string[]} tags
 * @property {string} forecast
 */

/**
 * @typedef {object} Air
 * @property {Cell} view_px
 * @property {Record<string, Particles>} particles
 * @property {number[]} splash_ticks
 * @property {{speed_px: number, phases: string[]}} clouds
 * @property {{opacity: number, sway_px: number, sway_seconds: number, phases: string[]}} fog
 * @property {{puffs: number, ticks: number, travel_px: Cell, opacity: number, seasons?: string[]}} smoke
 * @property {{speed_px: number, walk_ticks: number, idle_ticks: number}} walker
 * @property {{share: number, speed: number}} reduce_motion
 */

/**
 * @typedef {object} Particles
 * @property {string} sprite
 * @property {number} count
 * @property {number} budget
 * @property {string[]} seasons
 * @property {string[]} phases
 * @property {"view" | "fireflies"} area
 * @property {Range} speed_px
 * @property {Range} degrees
 * @property {Range} alpha
 * @property {number} life_seconds
 * @property {number} fade_seconds
 * @property {number} sway_px
 * @property {number} sway_seconds
 * @property {number} breath_seconds
 * @property {boolean} added
 * @property {boolean} splashes
 * @property {"thinned" | "still"} reduced
 */

export {};
