export default { publicDir: "../out", base: "./", appType: "mpa" }; // serves what forge builds
