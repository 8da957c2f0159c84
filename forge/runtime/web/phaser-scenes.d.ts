// The package's types for Phaser, with what the plugin adds to a scene, which JSDoc cannot say.

import type { LoadOptions } from "./types/game/source.js";
import type { TownOptions } from "./types/game/world.js";
import type { ForgeTown } from "./types/phaser.js";

export * from "./types/phaser.js";

declare global {
  namespace Phaser.Loader {
    interface LoaderPlugin {
      forge(key: string, url?: string, options?: LoadOptions): this;
    }
  }
  namespace Phaser.GameObjects {
    interface GameObjectFactory {
      forgeTown(key: string, options?: TownOptions): ForgeTown;
    }
  }
}
