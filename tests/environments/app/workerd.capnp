using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (services = [(name = "main", worker = (
  compatibilityDate = "2026-01-01",
  modules = [
    (name = "worker.js", esModule = embed "workerd/worker.js"),
    (name = "slidemaze.wasm", wasm = embed "node_modules/slidemaze/dist/slidemaze.wasm"),
    (name = "slidemaze-play.wasm", wasm = embed "node_modules/slidemaze/dist/slidemaze-play.wasm"),
    (name = "slidemaze-core.wasm", wasm = embed "node_modules/slidemaze/dist/slidemaze-core.wasm"),
  ],
))]);
