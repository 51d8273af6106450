"use strict";
// src/knowledge/errors/known-errors.ts
const KNOWN_ERRORS = {
	"gpu-failed-to-initialise": {
		kind: "gpu-hardware",
		title: "GPU failed to initialise"
	},
	"gpu-fell-off-bus": {
		kind: "gpu-hardware",
		title: "GPU fell off the bus"
	},
	"gpu-lost": {
		kind: "gpu-hardware",
		title: "GPU is lost"
	},
	"nvlink-error": {
		kind: "gpu-hardware",
		title: "NVLink error"
	},
	"nvswitch-error": {
		kind: "gpu-hardware",
		title: "NVSwitch error"
	},
	"ras-error": {
		kind: "gpu-hardware",
		title: "RAS error"
	},
	"uncorrectable-ecc-error": {
		kind: "gpu-hardware",
		title: "Uncorrectable ECC error"
	},
	"uncorrectable-error-in-cluster-memory": {
		kind: "gpu-hardware",
		title: "Uncorrectable error in cluster memory"
	},
	"uncorrectable-hardware-error": {
		kind: "gpu-hardware",
		title: "Uncorrectable hardware error"
	},
	"uncorrectable-memory-error": {
		kind: "gpu-hardware",
		title: "Uncorrectable memory error"
	},
	"aperture-violation": {
		kind: "gpu-memory-fault",
		title: "Aperture violation"
	},
	"block-not-in-cluster": {
		kind: "gpu-memory-fault",
		title: "Access to a block that is not in the cluster"
	},
	"gpu-page-fault": {
		kind: "gpu-memory-fault",
		title: "GPU page fault"
	},
	"illegal-address": {
		kind: "gpu-memory-fault",
		title: "Illegal address",
		explanation: "A GPU thread used an address that it has no access to."
	},
	"invalid-address-space": {
		kind: "gpu-memory-fault",
		title: "Invalid address space"
	},
	"invalid-constant-address": {
		kind: "gpu-memory-fault",
		title: "Invalid constant address"
	},
	"invalid-memory-access": {
		kind: "gpu-memory-fault",
		title: "Invalid memory access"
	},
	"invalid-system-atomic": {
		kind: "gpu-memory-fault",
		title: "Invalid system atomic"
	},
	"invalid-tensor-memory-access": {
		kind: "gpu-memory-fault",
		title: "Invalid tensor memory access"
	},
	"memory-access-fault": {
		kind: "gpu-memory-fault",
		title: "Memory access fault"
	},
	"memory-aperture-violation": {
		kind: "gpu-memory-fault",
		title: "Memory aperture violation"
	},
	"memory-violation": {
		kind: "gpu-memory-fault",
		title: "Memory violation"
	},
	"misaligned-address": {
		kind: "gpu-memory-fault",
		title: "Misaligned address",
		explanation: "A GPU thread used an address that is not a multiple of the size that it read or wrote."
	},
	"mmu-fault": {
		kind: "gpu-memory-fault",
		title: "MMU fault"
	},
	"out-of-range-address": {
		kind: "gpu-memory-fault",
		title: "Out-of-range shared or local address"
	},
	"out-of-range-cluster-address": {
		kind: "gpu-memory-fault",
		title: "Out-of-range cluster address"
	},
	"system-atomic-on-memory-that-cannot-migrate": {
		kind: "gpu-memory-fault",
		title: "System atomic on memory that cannot migrate"
	},
	"use-of-memory-that-is-not-allocated": {
		kind: "gpu-memory-fault",
		title: "Use of memory that is not allocated"
	},
	"device-assert": {
		kind: "gpu-assert",
		title: "Device-side assert",
		deliberate: true
	},
	"device-side-exception": {
		kind: "gpu-assert",
		title: "Device-side exception",
		deliberate: true
	},
	"device-trap": {
		kind: "gpu-assert",
		title: "Device trap"
	},
	"device-trap-or-assert": {
		kind: "gpu-assert",
		title: "Device trap or assert"
	},
	"warp-trap": {
		kind: "gpu-assert",
		title: "Trap"
	},
	"wave-abort": {
		kind: "gpu-assert",
		title: "Abort"
	},
	"device-stack-overflow": {
		kind: "gpu-illegal-instruction",
		title: "Stack overflow",
		explanation: "A GPU thread ran past the end of its stack."
	},
	"illegal-command": {
		kind: "gpu-illegal-instruction",
		title: "Illegal command"
	},
	"illegal-instruction": {
		kind: "gpu-illegal-instruction",
		title: "Illegal instruction"
	},
	"illegal-instruction-encoding": {
		kind: "gpu-illegal-instruction",
		title: "Illegal instruction encoding"
	},
	"illegal-instruction-parameter": {
		kind: "gpu-illegal-instruction",
		title: "Illegal instruction parameter"
	},
	"invalid-program-counter": {
		kind: "gpu-illegal-instruction",
		title: "Invalid program counter"
	},
	"misaligned-program-counter": {
		kind: "gpu-illegal-instruction",
		title: "Misaligned program counter"
	},
	"misaligned-register": {
		kind: "gpu-illegal-instruction",
		title: "Misaligned register"
	},
	"out-of-range-register": {
		kind: "gpu-illegal-instruction",
		title: "Out-of-range register"
	},
	"overwritten-stack": {
		kind: "gpu-illegal-instruction",
		title: "Overwritten stack"
	},
	"program-counter-overflow": {
		kind: "gpu-illegal-instruction",
		title: "Program counter overflow"
	},
	"stack-error": {
		kind: "gpu-illegal-instruction",
		title: "Stack error"
	},
	"gpu-hang": {
		kind: "gpu-hang",
		title: "GPU hang"
	},
	"kernel-still-running": {
		kind: "gpu-hang",
		title: "Kernel still running"
	},
	"kernel-timed-out": {
		kind: "gpu-hang",
		title: "Kernel timed out"
	},
	"warps-waiting": {
		kind: "gpu-hang",
		title: "Hang"
	},
	"compute-sanitizer-error": {
		kind: "gpu-sanitizer",
		title: "compute-sanitizer error"
	},
	"device-memory-leak": {
		kind: "gpu-sanitizer",
		title: "Device memory leak",
		explanation: "The program ended with GPU memory still allocated."
	},
	"invalid-use-of-barrier": {
		kind: "gpu-sanitizer",
		title: "Invalid use of a barrier"
	},
	"read-of-uninitialised-memory": {
		kind: "gpu-sanitizer",
		title: "Read of uninitialised memory"
	},
	"shared-memory-race": {
		kind: "gpu-sanitizer",
		title: "Shared memory race"
	},
	"unused-device-memory": {
		kind: "gpu-sanitizer",
		title: "Unused device memory"
	},
	"arithmetic-exception": {
		kind: "gpu-launch-failure",
		title: "Arithmetic exception"
	},
	"barrier-arrival-mismatch": {
		kind: "gpu-launch-failure",
		title: "Barrier arrival mismatch"
	},
	"contained-error": {
		kind: "gpu-launch-failure",
		title: "Bad access to a peer GPU, or a hardware error",
		explanation: "CUDA gives one status for both a kernel's bad access to another GPU's memory and some faults of the hardware. The Xid in the kernel's log tells which."
	},
	"device-lost": {
		kind: "gpu-launch-failure",
		title: "Device lost"
	},
	"failed-device-system-call": {
		kind: "gpu-launch-failure",
		title: "Failed device system call"
	},
	"gpu-error": {
		kind: "gpu-launch-failure",
		title: "GPU error"
	},
	"gpu-exception": {
		kind: "gpu-launch-failure",
		title: "GPU exception"
	},
	"gpu-fault": {
		kind: "gpu-launch-failure",
		title: "GPU fault"
	},
	"openmp-target-region-failed": {
		kind: "gpu-launch-failure",
		title: "OpenMP target region failed"
	},
	"tensor-memory-leak": {
		kind: "gpu-launch-failure",
		title: "Tensor memory leak"
	},
	"unspecified-launch-failure": {
		kind: "gpu-launch-failure",
		title: "Unspecified launch failure"
	},
	"gpu-out-of-memory": {
		kind: "gpu-out-of-memory",
		title: "Out of GPU memory"
	},
	"block-larger-than-launch-bounds": {
		kind: "gpu-launch-config",
		title: "Block larger than the launch bounds"
	},
	"invalid-dispatch-packet": {
		kind: "gpu-launch-config",
		title: "Invalid dispatch packet"
	},
	"invalid-launch-configuration": {
		kind: "gpu-launch-config",
		title: "Invalid launch configuration"
	},
	"launch-out-of-resources": {
		kind: "gpu-launch-config",
		title: "Too many resources requested for launch"
	},
	"too-much-shared-memory": {
		kind: "gpu-launch-config",
		title: "Too much shared memory requested"
	},
	"built-without-gpu-support": {
		kind: "gpu-environment",
		title: "Built without GPU support",
		mayBeIntended: true
	},
	"container-without-gpu": {
		kind: "gpu-environment",
		title: "Container could not get the GPU",
		retryable: true
	},
	"cuda-failed-to-start": {
		kind: "gpu-environment",
		title: "CUDA failed to start"
	},
	"cuda-used-after-fork": {
		kind: "gpu-environment",
		title: "CUDA used after fork"
	},
	"device-call-that-needs-newer-driver": {
		kind: "gpu-environment",
		title: "Device call that needs a newer driver"
	},
	"driver-does-not-support-this-gpu": {
		kind: "gpu-environment",
		title: "Driver does not support this GPU"
	},
	"driver-mismatch": {
		kind: "gpu-environment",
		title: "Driver and library versions differ",
		retryable: true
	},
	"driver-too-old": {
		kind: "gpu-environment",
		title: "Driver too old for the runtime",
		mayBeIntended: true
	},
	"gpu-busy": {
		kind: "gpu-environment",
		title: "GPU busy or unavailable",
		retryable: true
	},
	"gpu-library-not-found": {
		kind: "gpu-environment",
		title: "GPU library not found",
		mayBeIntended: true
	},
	"gpu-library-versions-differ": {
		kind: "gpu-environment",
		title: "GPU library versions differ"
	},
	"no-code-for-gpu": {
		kind: "gpu-environment",
		title: "No code for this GPU architecture"
	},
	"no-gpu": {
		kind: "gpu-environment",
		title: "No GPU found",
		mayBeIntended: true
	},
	"no-gpu-access": {
		kind: "gpu-environment",
		title: "No access to the GPU",
		mayBeIntended: true,
		retryable: true
	},
	"no-nvidia-driver": {
		kind: "gpu-environment",
		title: "No NVIDIA driver",
		mayBeIntended: true,
		retryable: true
	},
	"nvml-failed-to-start": {
		kind: "gpu-environment",
		title: "NVML failed to start",
		retryable: true
	},
	"ptx-too-new": {
		kind: "gpu-environment",
		title: "PTX too new for the driver"
	},
	"host-out-of-memory": {
		kind: "host-out-of-memory",
		title: "Out of host memory"
	},
	"oom-killed": {
		kind: "host-out-of-memory",
		title: "Killed for lack of host memory"
	},
	"out-of-pinned-host-memory": {
		kind: "host-out-of-memory",
		title: "Out of pinned host memory",
		explanation: "The GPU runtime could not lock any more main memory."
	},
	"blas-call-failed": {
		kind: "gpu-library-error",
		title: "BLAS call failed"
	},
	"cublas-error": {
		kind: "gpu-library-error",
		title: "cuBLAS error"
	},
	"cudnn-error": {
		kind: "gpu-library-error",
		title: "cuDNN error"
	},
	"cutlass-error": {
		kind: "gpu-library-error",
		title: "CUTLASS error"
	},
	"dnn-library-failed-to-start": {
		kind: "gpu-library-error",
		title: "DNN library failed to start"
	},
	"gpu-library-call-failed": {
		kind: "gpu-library-error",
		title: "GPU library call failed"
	},
	"miopen-error": {
		kind: "gpu-library-error",
		title: "MIOpen error"
	},
	"openacc-data-not-on-gpu": {
		kind: "gpu-library-error",
		title: "OpenACC data not on the GPU"
	},
	"rocblas-error": {
		kind: "gpu-library-error",
		title: "rocBLAS error"
	},
	"rocm-could-not-free-memory": {
		kind: "gpu-library-error",
		title: "ROCm could not free memory"
	},
	"sycl-error": {
		kind: "gpu-library-error",
		title: "SYCL error"
	},
	"tensorrt-error": {
		kind: "gpu-library-error",
		title: "TensorRT error"
	},
	"collective-timeout": {
		kind: "collective-timeout",
		title: "Collective timed out"
	},
	"some-ranks-never-joined": {
		kind: "collective-timeout",
		title: "Some ranks never joined",
		explanation: "Some ranks waited at start-up for others that never connected."
	},
	"gpu-call-failed-inside-nccl": {
		kind: "collective-error",
		title: "GPU call failed inside NCCL"
	},
	"infiniband-set-up-failed": {
		kind: "collective-error",
		title: "InfiniBand set-up failed"
	},
	"infiniband-transfer-failed": {
		kind: "collective-error",
		title: "InfiniBand transfer failed",
		retryable: true
	},
	"lost-connection-to-peer": {
		kind: "collective-error",
		title: "Lost connection to a peer"
	},
	"fatal-mpi-error": {
		kind: "collective-error",
		title: "Fatal MPI error",
		deliberate: true
	},
	"nccl-could-not-bind-nvls-memory": {
		kind: "collective-error",
		title: "NCCL could not bind NVLS memory",
		vendor: "nvidia",
		explanation: "NCCL could not set up multicast over NVLink, which depends on the Fabric Manager and the NVSwitches."
	},
	"nccl-could-not-connect-to-peer": {
		kind: "collective-error",
		title: "NCCL could not connect to a peer"
	},
	"nccl-could-not-create-shared-memory": {
		kind: "collective-error",
		title: "NCCL could not create shared memory"
	},
	"nccl-error": {
		kind: "collective-error",
		title: "NCCL error"
	},
	"nccl-found-no-network": {
		kind: "collective-error",
		title: "NCCL found no network"
	},
	"rank-killed": {
		kind: "collective-error",
		title: "A rank was killed while the others waited"
	},
	"ranks-called-different-collectives": {
		kind: "collective-error",
		title: "Ranks called different collectives"
	},
	"ranks-sent-different-sizes": {
		kind: "collective-error",
		title: "Ranks passed different sizes to a collective",
		explanation: "gloo aborted a rank that received more than it expected, which need not be the one that differs."
	},
	"two-ranks-on-one-gpu": {
		kind: "collective-error",
		title: "Two ranks on one GPU"
	},
	"ucx-error": {
		kind: "collective-error",
		title: "UCX error"
	},
	"fatal-python-error-at-exit": {
		kind: "teardown-crash",
		title: "Fatal Python error"
	},
	"kokkos-view-outlived-finalize": {
		kind: "teardown-crash",
		title: "Kokkos view outlived `Kokkos::finalize`"
	},
	abort: {
		kind: "host-crash",
		title: "Abort"
	},
	"buffer-overflow": {
		kind: "host-crash",
		title: "Buffer overflow"
	},
	crash: {
		kind: "host-crash",
		title: "Crash"
	},
	"failed-assertion": {
		kind: "host-crash",
		title: "Failed assertion",
		deliberate: true
	},
	"failed-check": {
		kind: "host-crash",
		title: "Failed check",
		deliberate: true
	},
	"fatal-log-message": {
		kind: "host-crash",
		title: "Fatal error",
		deliberate: true
	},
	"fatal-python-error": {
		kind: "host-crash",
		title: "Fatal Python error"
	},
	"heap-corruption": {
		kind: "host-crash",
		title: "Heap corruption"
	},
	"host-stack-overflow": {
		kind: "host-crash",
		title: "Stack overflow"
	},
	"process-ended": {
		kind: "host-crash",
		title: "Process ended"
	},
	"segmentation-fault": {
		kind: "host-crash",
		title: "Segmentation fault"
	},
	"terminate-called": {
		kind: "host-crash",
		title: "Call to `std::terminate`",
		explanation: "The C++ runtime ended the process with no exception in flight. It does so when a `std::thread` is destroyed without having been joined.",
		deliberate: true
	},
	"uncaught-exception": {
		kind: "host-crash",
		title: "Uncaught C++ exception",
		deliberate: true
	},
	"worker-crashed": {
		kind: "host-crash",
		title: "Test worker crashed"
	},
	"gpu-core-dump-cut-short": {
		kind: "core-truncated",
		title: "GPU core dump cut short"
	},
	"gpu-core-dump-failed": {
		kind: "core-truncated",
		title: "GPU core dump failed"
	},
	"unreadable-gpu-core-dump": {
		kind: "core-truncated",
		title: "Unreadable GPU core dump"
	},
	"debugger-hang": {
		kind: "debugger-hang",
		title: "Hang under the GPU debugger"
	},
	hang: {
		kind: "hang",
		title: "Hang"
	},
	"test-timeout": {
		kind: "hang",
		title: "Test timed out"
	},
	"worker-stopped-answering": {
		kind: "hang",
		title: "Worker stopped answering",
		explanation: "A process gave up waiting for its workers to answer a call."
	},
	"job-preempted": {
		kind: "runner-lost",
		title: "Job was preempted",
		explanation: "The scheduler gave the job's machines to another job.",
		retryable: true
	},
	"node-failed": {
		kind: "runner-lost",
		title: "Node failed",
		explanation: "The scheduler ended the job because one of its machines went down.",
		retryable: true
	},
	"runner-lost-contact": {
		kind: "runner-lost",
		title: "Runner lost contact",
		explanation: "The runner stopped answering before the job had ended.",
		retryable: true
	},
	"runner-shut-down": {
		kind: "runner-lost",
		title: "Runner was shut down",
		explanation: "The runner was stopped before the job had ended, as when a spot machine is taken back.",
		retryable: true
	}
};
Object.keys(KNOWN_ERRORS);
const known = (id) => ({
	id,
	...KNOWN_ERRORS[id]
});
function kebabCase(words) {
	return (words.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
}
Object.defineProperty(exports, "kebabCase", {
	enumerable: true,
	get: function() {
		return kebabCase;
	}
});
Object.defineProperty(exports, "known", {
	enumerable: true,
	get: function() {
		return known;
	}
});
