// A shift for one space beats a later one for all, and of two for all the later wins.
// options: stage=pixel bindings.shiftUnregistered bindings.shifts=texture,-1,5 bindings.shifts=texture,1,20 bindings.shifts=texture,-1,10
// interface: sampled_image plain set=0 binding=11
// interface: sampled_image spaced set=1 binding=21
// interface: sampled_image unregistered set=0 binding=10
Texture2D plain : register(t1);
Texture2D spaced : register(t1, space1);
Texture2D unregistered;

float4 main() : SV_Target {
    return plain.Load(0) + spaced.Load(0) + unregistered.Load(0);
}
