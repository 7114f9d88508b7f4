/* The menu's page of the camera, and the offer of its three styles. */
#ifndef CINE_UI_CAMERA_PAGES_H
#define CINE_UI_CAMERA_PAGES_H
#include "CINE/ui/page.h"

void CameraPages_Make(Page *page, int32_t about);
/* At the first start. */
void CameraPages_Offer(void);
/* The Auto camera is the game's own setting. True once for each wish to turn it on or off. */
bool CameraPages_TakeSwitch(void);

#endif
