import torch

values = torch.zeros(4, device="cuda")
print(values[torch.tensor([9], device="cuda")].cpu())
