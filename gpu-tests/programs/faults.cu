// One kernel for each fault; the argument picks it. "faults: NAME" marks the line that must be reported.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>

// Only this thread misbehaves, so the block and the thread are known too.
__device__ __forceinline__ bool chosen() { return blockIdx.x == 1 && threadIdx.x == 3; }

__global__ void write_far_away(int *data, size_t offset) {
  if (chosen()) data[offset] = 1;  // faults: illegal-address
}

__global__ void write_misaligned(char *data, int offset) {
  if (chosen()) *reinterpret_cast<long long *>(data + offset) = 1;  // faults: misaligned-address
}

__global__ void check_index(int size) {
  if (chosen()) assert(threadIdx.x < size);  // faults: assert
}

__global__ void give_up() {
  if (chosen()) __trap();
}

__global__ void spin_for_ever(volatile int *flag) {
  while (*flag == 0) {}
}

static void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(status));
  exit(1);
}

int main(int argc, char **argv) {
  const char *fault = argc > 1 ? argv[1] : "";
  const size_t bytes = argc > 2 ? strtoull(argv[2], nullptr, 10) << 20 : 4096;
  int *data;
  check(cudaMalloc(&data, bytes));
  check(cudaMemset(data, 0, bytes));
  puts("launching");
  fflush(stdout);
  if (!strcmp(fault, "illegal-address")) write_far_away<<<2, 32>>>(data, size_t(1) << 38);
  if (!strcmp(fault, "misaligned-address")) write_misaligned<<<2, 32>>>(reinterpret_cast<char *>(data), 1);
  if (!strcmp(fault, "assert")) check_index<<<2, 32>>>(2);
  if (!strcmp(fault, "trap")) give_up<<<2, 32>>>();
  if (!strcmp(fault, "endless")) spin_for_ever<<<2, 32>>>(data);
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
}
