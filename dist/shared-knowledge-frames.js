"use strict";
// src/knowledge/frames.ts
const SIGNAL_TRAMPOLINE = "<signal handler called>";
const DRIVERS = [
	[
		"nvidia",
		/\b(?:libcuda\.|libcudart|libnvidia-|libcudadebugger|libnvcuvid|nvcuda)/,
		/^(?:cu(?:da)?[A-Z]\w+|_{0,2}(?:lib)?cudart\w*|cudart::.*|__cuda(?:Unr|R)egister\w+|nvml[A-Z]\w+)$/
	],
	[
		"amd",
		/\b(?:libamdhip64|libhsa-runtime|libhsakmt|libamdocl|libamd_comgr|libdrm_amdgpu)/,
		/^(?:i?hip[A-Z]|__hip[A-Z]|hsa_|hsaKmt|(?:rocr|roc|amd|hip|device::Program)::)/
	],
	[
		"intel",
		/\b(?:libze_intel_gpu|libigdrcl|libze_loader)/,
		/^(?:ze[A-Z]|NEO::|L0::)/
	]
];
const LIBRARIES = [["nvidia", /\blib(?:cublas|cudnn|cufft|curand|cusolver|cusparse|cupti|nvinfer|nvrtc|nvJitLink)/], ["amd", /\blib(?:roc[a-z]{3,}|hip[a-z]{3,}|MIOpen|rccl)/]];
function driverOf({ module = "", function: name = "" }) {
	return DRIVERS.find(([, inModule, named]) => inModule.test(module) || named.test(name.replace(/\(.*/, "")))?.[0];
}
function vendorOf(frame) {
	return driverOf(frame) ?? LIBRARIES.find(([, inModule]) => inModule.test(frame.module ?? ""))?.[0];
}
const isInDriverModule = ({ module = "" }) => DRIVERS.some(([, inModule]) => inModule.test(module));
const ALWAYS_STRIPPED = /libcuda\.|libnvidia/;
const NEAREST_EXPORTS = /^(?:cudbg|cuVDPAU|cuEGLApiInit|cuMemGetAttribute|hipGetCmdName|hipRegisterTracerCallback|hipProfilerStop)/;
const SYSTEM_MODULE = /\b(?:libc[.-]|libpthread|libstdc\+\+|libc\+\+|libgcc_s|libm\.|libdl[.-]|ld-linux|ld-2|lib[atm]san|libgfortran|linux-vdso|libffi)/;
const SYSTEM_SOURCE = /sysdeps\/|\bnptl\/|\b(?:malloc|abort|assert|raise|exit|cxa_finalize|libc-start|dl-\w+|dl\w+)\.c$|libsanitizer|compiler-rt|libsupc\+\+/;
const SYSTEM_FUNCTION = /^(?:_{0,2}(?:GI_+)?(?:raise|abort|gsignal|kill|pthread_\w+|libc_\w+|assert_\w+|mem(?:cpy|move|set|cmp)\w*|str(?:len|cmp|cpy)\w*|c?free|malloc\w*|int_(?:free|malloc)\w*|cxa_(?:re)?throw|interceptor_\w+|asan\w+|clone3?|start_thread|start|clock_gettime\S*|sched_yield|ioctl|poll|futex\w+|nanosleep)\b|std::terminate|__cxxabiv1::|__gnu_cxx::__verbose|_Unwind_|__gxx_personality|operator (?:new|delete)|c10::Error::Error|c10::detail::torch\w+Fail)/;
const REPORTER = /^[\w:]{0,200}?(?:[Ss]ig(?:nal)?_?[Hh]andle|[Pp]rint_?(?:[Bb]ack|[Ss]tack)_?[Tt]race|GetCurrentTraceBack|LogMessage|report_fatal_error|ucs_(?:fatal|debug|handle)_|(?:ggml_|host_|Kokkos::|amrex::|MPID?_)[Aa]bort\b)|^_{0,2}(?:GI_+)?wait(?:4|pid)\b/;
function isSystemFrame({ module = "", file = "", function: name = "" }) {
	return SYSTEM_MODULE.test(module) || SYSTEM_SOURCE.test(file) || SYSTEM_FUNCTION.test(name) || REPORTER.test(name);
}
const STANDARD_LIBRARY = /[\\/](?:lib(?:64)?[\\/]python3[.\dt]*|Lib)[\\/](?!(?:site|dist)-packages)|^(?:(?:threading|queue|selectors|socket|ssl|subprocess|runpy|contextlib)\.py$|(?:multiprocessing|asyncio|concurrent)\/)/;
const isInterpreterFrame = ({ function: name = "", file = "" }) => file.endsWith(".py") && STANDARD_LIBRARY.test(file) || /^<frozen |[\\/](?:_pytest|pluggy|execnet|unittest)[\\/]/.test(file) || /^(?:_?Py[A-Z_]|c?function_(?:vector)?call|method_vectorcall|ffi_call|pybind11::cpp_function)/.test(name);
const INSTALLED_SOURCE = /(?:site|dist)-packages|[\\/]lib[\\/]python\d|^\/usr\/(?:include|lib|local\/cuda|src)|\/sysroot\/usr\/|^\/opt\/rocm|\/include\/c\+\+\/|^<|^torch\//;
const TOOLKIT_FOLDER = /\/usr\/local\/cuda|\/opt\/rocm|\/targets\/\w+-linux\/include\/|\/cuda[-/]\d[\w.-]*\/include\/|GPU Computing Toolkit\/|\/include\/(?:cccl|cub|thrust|rocprim|hipcub|c\+\+|hip\/amd_detail|cuda\/std)\/|\/_deps\/cccl|\/lib\/clang\/|-packages\/nvidia\/|\/triton\/language\//;
const TOOLKIT_FILE = /(?:^|\/)(?:(?:cuda_(?:fp\d+|bf16)|sm_\d+_\w+|device_(?:\w+_)?functions)\.h(?:pp)?|(?:amd_hip|__clang_(?:cuda|hip))_\w+\.h)$/;
const isToolkitSource = (file) => [TOOLKIT_FOLDER, TOOLKIT_FILE].some((pattern) => pattern.test(file.replaceAll("\\", "/")));
const isExitFrame = ({ function: name = "" }) => /^(?:__cxa_finalize|_dl_(?:call_)?fini|_dl_close\w*|_{0,2}dlclose|__run_exit_handlers|(?:__GI_)?exit|__(?:GI___)?call_tls_dtors|__do_global_dtors_aux|_?Py_Finalize(?:Ex)?|Py_Exit|finalize_modules|atexit_callfuncs|__(?:cuda|hip)UnregisterFatBinary|i?jl_atexit_hook)(?:\(.*)?$/.test(name);
const isTrampoline = ({ function: name = "", file = "" }) => name === "<signal handler called>" || /^(?:__restore_rt|(?:__GI_)?__sigaction$|_sigtramp|__kernel_rt_sigreturn)/.test(name) || file.endsWith("sigaction.c");
const HANDLER_FUNCTION = /handle|back_?trace|stack_?trace|print_?stack|sig(?:nal|action|segv)|ucs_debug|killpg/i;
const RAISES_EXCEPTION = /^(?:__assert_?fail|#?throw_\w+|checkbounds|[gs]etindex!?$|#array(?:ref|set)|__ockl_|abort\b|__trap)/;
const isPythonFrame = ({ file = "" }) => file.endsWith(".py");
const TEST_RUNNER_SOURCE = /(?:^|[\\/])(?:_pytest|pytest|pluggy|xdist|execnet|unittest|py[\\/]_process|pytest_\w+|absl[\\/]testing|googletest)(?:[\\/]|\.py$)|[\\/]bin[\\/](?:pytest|py\.test|torchrun)$|^<string>$/;
const TEST_RUNNER_FUNCTION = /^(?:(?:void|bool|int) )?(?:testing::|Catch::|doctest::|boost::(?:unit_test|execution_monitor|detail::function)|RUN_ALL_TESTS)/;
const WAITS_OR_LOGS = /^(?:_{0,2}(?:GI_+)?(?:lll_\w+|futex\w*|sem_\w*wait\w*|new_sem_wait\w*|do_futex_wait\w*|epoll_\w*wait|p?select|clock_nanosleep|u?sleep|pause|syscall|gthread_\w+)\b|(?:(?:void|bool) )?(?:std::(?:__\w+::)?(?:\w*mutex|condition_variable\w*|(?:unique|scoped)_lock|lock_guard|this_thread|thread|__future_base|_{0,2}invoke\w*|_Function_handler|function)\b|google::|absl::\S*(?:log_internal|Mutex|synchronization_internal)|spdlog::|boost::(?:asio|log)::)|uv_(?:run|_io_poll)|event_base_loop|opal_(?:progress|libevent|backtrace)|execute_native_thread_routine|run_(?:forever|until_complete)$|_run_once$)/;
const CPYTHON_SOURCE = /(?:^(?:\.\.?\/)*|[Pp]ython-[\w.-]{1,40}\/)(?:Objects|Modules|Python|Include)\/[\w/]{1,80}\.[ch]$/;
const MAKES_EXCEPTION = /\b(\w{0,60}(?:Error|Exception|NotMet))::\1\b/;
function isMachinery(frame) {
	const { function: name = "", file = "", module = "" } = frame;
	return isSystemFrame(frame) || isInterpreterFrame(frame) || isTrampoline(frame) || CPYTHON_SOURCE.test(file) || TEST_RUNNER_SOURCE.test(file) || TEST_RUNNER_FUNCTION.test(name) || WAITS_OR_LOGS.test(name) || MAKES_EXCEPTION.test(name) || /\blib(?:gtest|python|glog|Catch2)/.test(module);
}
const isTestFramework = ({ function: name = "", module = "" }) => TEST_RUNNER_FUNCTION.test(name) || /\blib(?:gtest|Catch2)/.test(module);
const isPytestFrame = ({ file = "" }) => /[\\/]_pytest[\\/]/.test(file);
const isTestBody = ({ function: name = "" }) => /::TestBody\b|^main\b|CATCH2_INTERNAL_TEST_|DOCTEST_ANON_FUNC_|::test_method\b/.test(name);
function gtestCaseIn(frames) {
	const [, suite, name] = frames.map(({ function: name = "" }) => /(?<![\w<])([A-Za-z\d]+)_(\w+)_Test(?:<.*>)?::TestBody/.exec(name)).find(Boolean) ?? [];
	return suite && `${suite}.${name}`;
}
const INSTALLED_MODULE = /^\/(?:usr\/)?lib(?:64)?\/|(?:site|dist)-packages\/|^\/(?:opt\/rocm|usr\/local\/cuda)|\blib(?:mpi|open-pal|uc[mpst]|nccl|torch|c10|gomp|i?omp)[\w-]*\.so/;
const INSTALLED_FUNCTION = /^(?:P?MPI[A-Z]*_|ompi_|opal_|orte_|mca_|pmix_|uc[mpst]_|c10d?::)/;
function isOwnFrame(frame) {
	const isInstalled = frame.file ? INSTALLED_SOURCE.test(frame.file) : INSTALLED_MODULE.test(frame.module ?? "");
	return Boolean(frame.function) && !isInstalled && !INSTALLED_FUNCTION.test(frame.function ?? "") && !isMachinery(frame) && !vendorOf(frame);
}
function withPythonFrames(native, python) {
	const interpreter = python.length > 0 && !native.some(isExitFrame) ? native.findIndex(isInterpreterFrame) : -1;
	return [...native.slice(0, interpreter > 0 ? interpreter : void 0), ...python];
}
Object.defineProperty(exports, "ALWAYS_STRIPPED", {
	enumerable: true,
	get: function() {
		return ALWAYS_STRIPPED;
	}
});
Object.defineProperty(exports, "HANDLER_FUNCTION", {
	enumerable: true,
	get: function() {
		return HANDLER_FUNCTION;
	}
});
Object.defineProperty(exports, "INSTALLED_SOURCE", {
	enumerable: true,
	get: function() {
		return INSTALLED_SOURCE;
	}
});
Object.defineProperty(exports, "NEAREST_EXPORTS", {
	enumerable: true,
	get: function() {
		return NEAREST_EXPORTS;
	}
});
Object.defineProperty(exports, "RAISES_EXCEPTION", {
	enumerable: true,
	get: function() {
		return RAISES_EXCEPTION;
	}
});
Object.defineProperty(exports, "SIGNAL_TRAMPOLINE", {
	enumerable: true,
	get: function() {
		return SIGNAL_TRAMPOLINE;
	}
});
Object.defineProperty(exports, "driverOf", {
	enumerable: true,
	get: function() {
		return driverOf;
	}
});
Object.defineProperty(exports, "gtestCaseIn", {
	enumerable: true,
	get: function() {
		return gtestCaseIn;
	}
});
Object.defineProperty(exports, "isExitFrame", {
	enumerable: true,
	get: function() {
		return isExitFrame;
	}
});
Object.defineProperty(exports, "isInDriverModule", {
	enumerable: true,
	get: function() {
		return isInDriverModule;
	}
});
Object.defineProperty(exports, "isInterpreterFrame", {
	enumerable: true,
	get: function() {
		return isInterpreterFrame;
	}
});
Object.defineProperty(exports, "isMachinery", {
	enumerable: true,
	get: function() {
		return isMachinery;
	}
});
Object.defineProperty(exports, "isOwnFrame", {
	enumerable: true,
	get: function() {
		return isOwnFrame;
	}
});
Object.defineProperty(exports, "isPytestFrame", {
	enumerable: true,
	get: function() {
		return isPytestFrame;
	}
});
Object.defineProperty(exports, "isPythonFrame", {
	enumerable: true,
	get: function() {
		return isPythonFrame;
	}
});
Object.defineProperty(exports, "isSystemFrame", {
	enumerable: true,
	get: function() {
		return isSystemFrame;
	}
});
Object.defineProperty(exports, "isTestBody", {
	enumerable: true,
	get: function() {
		return isTestBody;
	}
});
Object.defineProperty(exports, "isTestFramework", {
	enumerable: true,
	get: function() {
		return isTestFramework;
	}
});
Object.defineProperty(exports, "isToolkitSource", {
	enumerable: true,
	get: function() {
		return isToolkitSource;
	}
});
Object.defineProperty(exports, "isTrampoline", {
	enumerable: true,
	get: function() {
		return isTrampoline;
	}
});
Object.defineProperty(exports, "vendorOf", {
	enumerable: true,
	get: function() {
		return vendorOf;
	}
});
Object.defineProperty(exports, "withPythonFrames", {
	enumerable: true,
	get: function() {
		return withPythonFrames;
	}
});
