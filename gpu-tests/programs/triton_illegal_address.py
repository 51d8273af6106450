import torch
import triton
import triton.language as tl


@triton.jit
def store_far_away(pointer, offset):
    tl.store(pointer + offset, 1.0)  # faults: triton-illegal-address


store_far_away[(1,)](torch.zeros(4, device="cuda"), 1 << 38)
torch.cuda.synchronize()
