select month
from tagtide_internal.srv_frames
order by frame
