import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);

// src/knowledge/remedies/frameworks.ts
var MARKS = {
  python: ["python", "pytest", ".py\n", '.py"', ".py:", "torchrun", "runtimeerror"],
  pytorch: [
    "torch",
    "c10::",
    "at::native",
    "/aten/",
    "processgroupnccl",
    "assertion `index out of bounds: ",
    "worknccl",
    "out of memory. tried to allocate"
  ],
  jax: ["jaxlib", "/jax/", "xlaruntimeerror", "jaxruntimeerror", "external/xla/"],
  tensorflow: ["tensorflow"],
  triton: ["triton"],
  rapids: ["rmm::", "/rmm/", "cudf", "/cuml/", "raft::", "/raft/", "cugraph::"],
  vllm: ["vllm"],
  warp: ["warp cuda error", "/warp/"],
  julia: ["julia", ".jl:", ".jl\n"],
  kokkos: ["kokkos"],
  gromacs: ["gromacs", "gmx mdrun"],
  openacc: ["accelerator fatal error", "openacc", "libacccuda"],
  "openmp-offload": ["omptarget", "__omp_offloading", "offload error"],
  "cuda-graphs": ["cugraphlaunch", "cudagraphlaunch", "cudagraph", "cuda_graph", "hipgraphlaunch", "cuda/graphs.py"],
  nccl: ["nccl", "rccl"],
  mpi: ["mpirun", "mpiexec", "libmpi", "mpi_", "libucs", "libucp"]
};
function frameworksIn(text) {
  const lowered = text.toLowerCase();
  return Object.keys(MARKS).filter((name) => MARKS[name].some((mark) => lowered.includes(mark)));
}

// src/knowledge/xids/xids.ts
var RESET = "Reset the GPU with `nvidia-smi --gpu-reset`, or reboot the machine.";
var RESET_WHEN_IDLE = "Reset the GPU when it is next idle.";
var FOLLOWS_THE_GPU = "Suspect the card only if other programs raise the same Xid on it.";
var RESET_LINKED = "Reset all the GPUs on this NVLink together, and check whether one of the others failed first.";
var REPLACE = "Take the machine out of the pool and reset the GPU. Have it replaced if this comes back.";
var FIRMWARE = `${RESET} If it comes back, try another driver release.`;
var range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
var GROUPS = [
  {
    blame: "application",
    kind: "gpu-memory-fault",
    rows: [
      [[13], "Graphics engine exception", FOLLOWS_THE_GPU],
      [[31], "GPU page fault", FOLLOWS_THE_GPU]
    ]
  },
  {
    blame: "application",
    kind: "gpu-launch-failure",
    rows: [
      [[11, 25, 32], "Corrupt command stream", FOLLOWS_THE_GPU],
      [[69], "Invalid command for the graphics engine", FOLLOWS_THE_GPU],
      [[39, 40, 41, 70, 71, 72, 75, 76, 77, 85, ...range(126, 135)], "Copy engine exception", FOLLOWS_THE_GPU],
      [[60, 65, 68, 83, 84, 88, 89, 96, 97, 98, 142], "Video engine exception", FOLLOWS_THE_GPU],
      [[82, ...range(99, 105)], "JPEG engine exception", FOLLOWS_THE_GPU],
      [[86, 139], "Optical flow engine exception", FOLLOWS_THE_GPU]
    ]
  },
  { blame: "application", kind: "gpu-hang", rows: [[[8], "GPU stopped by its watchdog", FOLLOWS_THE_GPU]] },
  {
    blame: "hardware",
    kind: "gpu-hang",
    rows: [
      [
        [109],
        "Context switch timeout",
        `${RESET} A faulty kernel can cause this too: see whether it follows one test.`
      ]
    ]
  },
  {
    blame: "hardware",
    kind: "gpu-environment",
    rows: [[[78], "vGPU failed to start", "Install host and guest drivers that match."]]
  },
  {
    blame: "hardware",
    kind: "gpu-hardware",
    rows: [
      [[46, 158], "GPU stopped responding", RESET],
      [[48, 171, 172], "Double-bit ECC error", `${RESET} That takes the bad memory out of use.`],
      [[54], "GPU power cable not connected", "Check the power cables of the card."],
      [[57, 58], "Unstable GPU memory interface", REPLACE],
      [[62, 169], "GPU microcontroller halted", FIRMWARE],
      [[64], "Bad GPU memory could not be remapped", REPLACE],
      [[74, 136, ...range(144, 150), 155], "NVLink error", RESET_LINKED],
      [[79], "GPU fell off the bus", "Reboot the machine. If it comes back, check power, cooling and the PCIe slot."],
      [[80], "Data corrupted on its way to the GPU", "If it comes back, check the PCIe link and the host memory."],
      [[94], "Contained ECC error", `Only this process was hit. ${RESET_WHEN_IDLE}`],
      [[95], "Uncontained ECC error", `Every process on this GPU was hit. ${RESET}`],
      [[110], "GPU security fault", RESET],
      [[119], "GSP firmware timeout", FIRMWARE],
      [[120], "GSP firmware error", FIRMWARE],
      [[140], "Unrecovered ECC error", REPLACE],
      [[143], "GPU failed to initialise", RESET],
      [[151], "Key rotation failed", "Restart the virtual machine."],
      [[159, 173], "Error on the link between CPU and GPU", "Reboot the machine."],
      [[167], "Fatal PCIe timeout", "Reboot the machine."]
    ]
  },
  {
    blame: "consequence",
    rows: [
      [[43], "Work stopped after a fault in the application"],
      [[45], "Work cleaned up after an earlier error or a kill"]
    ]
  },
  {
    blame: "information",
    rows: [
      [[37, 38, 61], "Firmware warning"],
      [[44], "Fault during a context switch"],
      [[56, 81], "Display error"],
      [[63], "Bad GPU memory marked for remapping", RESET_WHEN_IDLE],
      [[66, 67], "Illegal access by the driver"],
      [[92], "Many corrected ECC errors", "Watch this GPU: `nvidia-smi -q -d ECC` shows its counts."],
      [[93], "InfoROM wear limit passed"],
      [[106, 107], "Test message"],
      [[121], "Corrected error on the link between CPU and GPU"],
      [[137], "Illegal access to a peer over NVLink"],
      [[141], "CUDA fast path error"],
      [[152, 153], "Deep learning accelerator error"],
      [[154], "Recovery action changed", "Carry out the recovery action that the Xid 154 line names."],
      [[156, 160], "Part of the GPU marked for retirement", RESET_WHEN_IDLE],
      [[157, 161], "Part of the GPU could not be retired"],
      [range(162, 165), "Power smoothing event"],
      [[166, 168, 170], "Confidential computing or protected memory event"]
    ]
  }
];
var XIDS = new Map(
  GROUPS.flatMap(
    ({ blame, kind, rows }) => rows.flatMap(([codes, what, action]) => codes.map((code) => [code, { blame, kind, what, action }]))
  )
);

export {
  XIDS,
  frameworksIn
};
